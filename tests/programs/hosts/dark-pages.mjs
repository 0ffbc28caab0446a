// Checks from pixels that a built site's figures follow the site's own light and dark switch, and print light.
// Each page needs a still figure and one with steps, in red and blue. The Rust, Python and JavaScript suites all run this.
// usage: node dark-pages.mjs HOST SCREENSHOTS FOLDER PAGE..., from where puppeteer-core is.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';

import { inEachBrowser } from '../browsers.mjs';
import { serve } from './serve.mjs';

const [host, screenshots, folder, ...paths] = process.argv.slice(2);
/** An empty cell in the themes `classic` and `dark`. */
const CELLS = { light: 'f6f6f6', dark: '2c2f35' };
const OTHER = { light: 'dark', dark: 'light' };
/** It is tall enough to show every figure in one screenshot. At these widths, Furo and VitePress have their switches in the header. */
const VIEWPORT = { width: host === 'vitepress' ? 1280 : 1000, height: 2000 };

/** A switch that goes round its states, and keeps the present one in an attribute. */
const cycle = (button, stateOf) => async (page, scheme) => {
  for (let clicks = 0; !await page.$(stateOf(scheme)); clicks++) {
    assert.ok(clicks < 3, `The switch never comes to ${scheme}.`);
    await page.locator(button).click();
    await settle(page);
  }
};

/** What a reader does to choose a scheme. */
const SWITCHES = {
  material: cycle('label[for^=__palette]:not([hidden])', scheme => `body[data-md-color-scheme=${{ light: 'default', dark: 'slate' }[scheme]}]`),
  furo: cycle('.mobile-header .theme-toggle', scheme => `body[data-theme=${scheme}]`),
  docusaurus: cycle('button[class*=toggleButton]:enabled', scheme => `html[data-theme=${scheme}]`),
  starlight: (page, scheme) => page.select('header starlight-theme-select select', scheme),
  vitepress: cycle('.VPNavBarAppearance button', scheme => ({ light: 'html:not(.dark)', dark: 'html.dark' })[scheme]),
  async mdbook(page, scheme) {
    await page.click('#mdbook-theme-toggle');
    await page.click(`#mdbook-theme-${{ light: 'light', dark: 'navy' }[scheme]}`);
    // The menu stays open after a choice.
    await page.keyboard.press('Escape');
  },
};

/** Waits for the next frame, and for the site to end its fade from one scheme to the other. */
const settle = page => page.evaluate(async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const fades = document.getAnimations().filter(animation => animation.transitionProperty);
  await Promise.allSettled(fades.map(fade => fade.finished));
});

/** Runs in the page, which can decode a PNG. It gives the page's colour, and how much of each picture has each of `cells`. */
async function measure(base64, cells) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const sharesIn = ({ x = 0, y = 0, width, height }) => {
    const pixels = new DataView(canvas.getImageData(x, y, width, height).data.buffer);
    const shares = new Map();
    for (let at = 0; at < pixels.byteLength; at += 4) {
      const color = pixels.getUint32(at) >>> 8;
      shares.set(color, (shares.get(color) ?? 0) + 4 / pixels.byteLength);
    }
    return shares;
  };
  const [background] = [...sharesIn(image)].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  const pictures = [...document.querySelectorAll(':is(.hexboard, .hexboard-picture) :is(svg, img), .hexboard-stepper svg')]
    .filter(picture => picture.checkVisibility() && !picture.closest('.hexboard-reference, .headerlink'))
    .map(picture => {
      const shares = sharesIn(picture.getBoundingClientRect());
      const [light, dark] = [cells.light, cells.dark].map(color => shares.get(parseInt(color, 16)) ?? 0);
      return { name: picture.getAttribute('aria-label') ?? picture.alt, hasSteps: !!picture.closest('.hexboard-stepper'), light, dark };
    });
  const green = (background >> 8) & 255;
  return { scheme: green < 128 ? 'dark' : 'light', pictures };
}

/** Asserts that every picture has the cells that suit the page. It gives the page's scheme and the screenshot. */
async function assertFiguresSuitThePage(page, when) {
  await settle(page);
  const screenshot = await page.screenshot({ encoding: 'base64' });
  const { scheme, pictures } = await page.evaluate(measure, screenshot, CELLS);
  assert.equal(new Set(pictures.map(picture => picture.hasSteps)).size, 2, `${when}: both kinds of figure must be in view.`);
  for (const picture of pictures) {
    assert.ok(picture[scheme] > 0.05 && picture[OTHER[scheme]] === 0, `${when}: the page is ${scheme}, but ${JSON.stringify(picture)}`);
  }
  return { scheme, screenshot };
}

async function assertPrintsClassic(page, when) {
  // Without smoothing, the edges of letters cannot have a cell's grey.
  const pixels = execFileSync('pdftoppm', ['-r', '60', '-aa', 'no', '-aaVector', 'no', '-'], { input: await page.pdf(), maxBuffer: 2 ** 28 });
  const has = color => pixels.includes(Buffer.from(color.repeat(6), 'hex'));
  assert.deepEqual({ light: has(CELLS.light), dark: has(CELLS.dark) }, { light: true, dark: false }, `${when}: the printed cells are not classic.`);
}

/** Leaves the page as one with still figures alone would be, which has neither the script nor its style sheet. */
const takeStepsAway = page => page.evaluate(() => {
  document.adoptedStyleSheets = [];
  for (const stepper of document.querySelectorAll('.hexboard-stepper')) stepper.remove();
});

const { address, close } = await serve(folder);
try {
  for (const system of ['light', 'dark']) {
    await inEachBrowser(async (browser, name) => {
      const page = await browser.newPage();
      await page.setViewport(VIEWPORT);
      for (const path of paths) {
        await page.goto(address + path);
        await page.waitForSelector('.hexboard-stepper svg');
        assert.ok(await page.evaluate(`matchMedia('(prefers-color-scheme: ${system})').matches`), `The system is not ${system}.`);
        await assertFiguresSuitThePage(page, `/${path} as it opens on a ${system} system`);

        const chosen = OTHER[system];
        const when = `/${path} turned ${chosen} on a ${system} system`;
        await SWITCHES[host](page, chosen);
        const { scheme, screenshot } = await assertFiguresSuitThePage(page, when);
        assert.equal(scheme, chosen, `${when}: the page did not turn.`);
        if (chosen === 'light') continue;

        await writeFile(`${screenshots}/dark-${host}-${name}.png`, screenshot, 'base64');
        await assertPrintsClassic(page, when);
        await takeStepsAway(page);
        await assertPrintsClassic(page, `${when}, with no script`);
      }
    }, system);
  }
} finally {
  close();
}
