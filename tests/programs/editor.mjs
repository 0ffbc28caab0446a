// Drives the editor in Chromium. usage: node editor.mjs PAGE_URL CHROMIUM SCREENSHOT_FOLDER, from where playwright-core is.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');
const [address, executablePath, screenshots] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const errors = [];

async function open(settings) {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...settings });
  const page = await context.newPage();
  page.on('console', message => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', error => errors.push(error.message));
  page.on('request', request => /^(data|blob):/.test(request.url()) || request.url().startsWith(address) || errors.push(request.url()));
  const reply = await page.goto(address);
  assert.match(reply.headers()['content-security-policy'], /script-src 'self';/);
  return page;
}

async function until(read, pattern) {
  for (let tries = 0; tries < 400 && !pattern.test(await read()); tries++) await new Promise(done => setTimeout(done, 25));
  assert.match(await read(), pattern);
}

let page = await open({ viewport: { width: 1280, height: 800 } });
const text = () => page.inputValue('#source');
const shows = pattern => until(async () => (await page.getAttribute('#board', 'aria-label')) ?? '', pattern);
const pick = tool => page.click(`label:has([value=${tool}][name=tool])`);

// Where a colour is in the picture on the screen, so that clicks do not trust the page's own idea of its cells.
async function find([red, green, blue]) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ([png, wanted]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), letter => letter.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < data.length / 4; at++) {
      if (wanted.every((value, channel) => data[4 * at + channel] === value)) [x, y, count] = [x + at % image.width, y + at / image.width, count + 1];
    }
    return [x / count / devicePixelRatio, y / count / devicePixelRatio];
  }, [png, [red, green, blue]]);
}
const [GREEN, PINK] = [[0, 255, 0], [255, 0, 255]];
const PROBES = '<hexboard size="3x4" xnote="mine" contents="S #00ff00:a2 #ff00ff:c2"/>';

await shows(/^Hex board, 7 by 7/);

// Typing, with a warning at its place.
await page.fill('#source', '');
await page.type('#source', '<hexboard size="3" contents="E é:a1 R z9"/>');
await until(() => page.innerHTML('#marks'), /R <mark class="warning">z9<\/mark>/);
assert.match(await page.textContent('#problems'), /off the board/);

// Clicking in two orientations, then undo and redo across clicks, choices and typing.
await page.fill('#source', PROBES);
await shows(/Shaded: a2, c2/);
await page.mouse.click(...await find(GREEN));
await shows(/Red: a2\./);
await page.selectOption('#orientation', 'negative-5');
await until(text, /orientation="negative-5"/);
await pick('blue');
await page.mouse.click(...await find(PINK));
await shows(/Red: a2\. Blue: c2\./);
assert.match(await text(), /xnote="mine"[^]*R a2 B c2/);
for (let steps = 0; steps < 3; steps++) await page.keyboard.press('Control+z');
await until(text, /c2"\/>$/);
assert.equal(await text(), PROBES);
await page.click('#undo');
await until(text, /z9/);
await page.click('#redo');
await shows(/4\. Shaded/);

// A drag is one step; hidden cells can be shown again; the keyboard reaches cells.
await pick('move');
const [from, to] = [await find(GREEN), await find(PINK)];
await page.mouse.move(...from);
await page.mouse.down();
await page.mouse.move(...to, { steps: 8 });
await page.mouse.up();
await shows(/Red: 1 at a2, 3 at c2\. Blue: 2 at b2\./);
await page.click('#undo');
await shows(/4\. Shaded/);
await pick('hide');
const hidden = await find(GREEN);
await page.mouse.click(...hidden);
await until(text, /visible="-a2"/);
await page.mouse.click(...hidden);
await shows(/^Hex board/);
await pick('mark');
await page.focus('#board');
for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
await shows(/Marked: \* at /);
await page.fill('#rows', '5');
await page.keyboard.press('Tab');
await shows(/5 by 4/);

// A pasted link, a step back, a reload, and a link that works.
await page.evaluate(() => navigator.clipboard.writeText('https://hexworld.org/board/#5r9c1,b1:sc3d4'));
await page.focus('#source');
await page.keyboard.press('Control+a');
await page.keyboard.press('Control+v');
await shows(/Red: c3\. Blue: a2, d4\./);
await page.click('#back');
await shows(/Red: c3\. Blue: a2\.$/);
await until(async () => decodeURIComponent(page.url()), /upto="3"/);
await page.reload();
await shows(/Red: c3\. Blue: a2\.$/);
assert.equal(await page.textContent('#progress'), 'move 3 of 4');
const copied = async kind => {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(`[data-copy=${kind}]`);
  await until(() => page.evaluate(() => navigator.clipboard.readText()), /./);
  return page.evaluate(() => navigator.clipboard.readText());
};
const link = await copied('link');
assert.ok(link.startsWith(address));
assert.equal((await fetch(link)).headers.get('content-type'), 'image/png');
assert.match(await (await fetch(link.replace(/png$/, 'svg'))).text(), /Red: c3\. Blue: a2\.</);
assert.match(await copied('tag'), /contents="R c3 B a2"/);
assert.equal(await copied('markdown'), `![Hex board, 5 by 5. Red: c3. Blue: a2.](${link})`);
for (const [format, start] of [['svg', '<svg'], ['png', 'PNG'], ['pdf', '%PDF'], ['gif', 'GIF8']]) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(`[data-save=${format}]`)]);
  assert.ok(readFileSync(await download.path(), 'latin1').slice(0, 4).includes(start));
}

// A dropped file in UTF-16, and an old tag that a click turns into a new one.
const dataTransfer = await page.evaluateHandle(() => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint16Array.from('\ufeff<hex>R2 C2 Vb2</hex>', letter => letter.charCodeAt(0))], 'old.txt'));
  return transfer;
});
await page.dispatchEvent('body', 'drop', { dataTransfer });
await shows(/2 by 2\. Red: b2/);
await page.focus('#board');
for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
await until(text, /<hexboard size="2x2"[^]*R a1 b2/);

// Pasted HTML stays text.
await page.fill('#source', `<hexboard size=1 alt="&lt;img src=x onerror=alert(1)&gt;" contents="R &lt;script&gt;:a1"/><script>alert(1)</script>`);
await shows(/^<img src=x/);
assert.match(await page.textContent('#problems'), /<script> is not a label/);
assert.equal(await page.locator('main script, main img').count(), 0);

// A slow reply never overwrites a newer one.
let release;
const held = new Promise(done => { release = done; });
await page.route('**/editor/view', async route => {
  if (route.request().postData().includes('size=8')) await held;
  await route.continue();
});
await page.fill('#source', 'size=8');
await page.fill('#source', 'size=6');
await shows(/6 by 6/);
await Promise.all([page.waitForEvent('requestfinished'), release()]);
await page.waitForTimeout(200);
await shows(/6 by 6/);
await page.unroute('**/editor/view');
assert.deepEqual(errors, []);

// With no service the text stays, and the picture catches up. The browser logs the failed requests.
await page.context().setOffline(true);
await page.fill('#source', 'size=4');
await until(() => page.textContent('#trouble'), /cannot be reached/);
assert.equal(await text(), 'size=4');
await page.context().setOffline(false);
await shows(/4 by 4/);
assert.ok(await page.isHidden('#trouble'));
errors.length = 0;

for (const colorScheme of ['light', 'dark']) {
  for (const [name, width, height] of [['desktop', 1280, 800], ['phone', 360, 740]]) {
    page = await open({ colorScheme, viewport: { width, height }, hasTouch: name === 'phone', isMobile: name === 'phone' });
    await shows(/7 by 7/);
    if (colorScheme === 'dark') {
      await page.fill('#source', '<hexboard game="7r9nc1,b2:sd4d3c4c3f2e4"\n  contents="E *:c6 Bb4"/>');
      await pick('shade');
      await shows(/Marked: \* at c6/);
    }
    assert.ok(await page.evaluate(width => document.documentElement.scrollWidth <= width, width));
    const [redo, main] = [await page.locator('#redo').boundingBox(), await page.locator('main').boundingBox()];
    assert.ok(redo.x + redo.width <= main.x + main.width + 0.5, 'the header keeps to the margin');
    await page.screenshot({ path: `${screenshots}/editor-${name}-${colorScheme}.png`, fullPage: name === 'phone' });
  }
}
await page.fill('#source', PROBES);
await shows(/Shaded: a2, c2/);
await pick('red');
await page.evaluate(() => scrollTo(0, 0));
await page.touchscreen.tap(...await find(PINK));
await shows(/Red: c2/);
assert.deepEqual(errors, []);
await browser.close();
