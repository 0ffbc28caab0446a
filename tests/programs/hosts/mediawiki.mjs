// Uses a wiki in Chromium as its editor and its reader would. The wiki has a Content Security Policy and an editor's address.
// usage: node mediawiki.mjs ADDRESS PASSWORD LESSON CHROMIUM SCREENSHOTS, from where playwright-core is.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');
const [address, password, lessonFile, executablePath, screenshots] = process.argv.slice(2);
const drawsInTheBrowser = screenshots.endsWith('in-browser');
const PHONE_WIDTH = 375;
const lesson = await readFile(lessonFile, 'utf8');

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
page.setDefaultTimeout(90_000);
/** @type {string[]} */
const complaints = [];
page.on('pageerror', error => complaints.push(error.message));
page.on('console', message => message.text().includes('Content Security Policy') && complaints.push(message.text()));

const waitForFigures = () => page.locator('code.language-hexboard').first().waitFor({ state: 'detached' });
/** @param {string} query */
const open = query => page.goto(`${address}/index.php?${query}`).then(waitForFigures);
/** @param {string} selector */
const submit = selector => Promise.all([page.waitForNavigation(), page.click(selector)]).then(waitForFigures);
/** @param {string} selector */
const textsOf = selector => page.locator(selector).allTextContents();
/** @param {string} selector */
const boxOf = selector => page.locator(selector).first().boundingBox();
const shapeOfSmallBoard = async () => {
  const { width, height } = await boxOf('.hexboard-exact :is(svg, img)');
  return (width / height).toFixed(2);
};

/** @param {Record<string, string>} preferences */
const prefer = preferences => page.evaluate(async chosen => {
  const { mw } = window;
  await mw.loader.using('mediawiki.api');
  await new mw.Api().saveOptions(chosen);
}, preferences);

async function logIn() {
  await open('title=Special:UserLogin');
  await page.fill('#wpName1', 'Admin');
  await page.fill('#wpPassword1', password);
  await submit('#wpLoginAttempt');
}

async function previewAndSave() {
  await open('title=Lesson&action=edit');
  await page.fill('#wpTextbox1', `${lesson}<hexboard size="2" contents="R z9" scale="big" />`);
  await submit('#wpPreview');
  await page.locator('.hexboard-warning').first().waitFor();
  assert.equal((await textsOf('.hexboard-warning')).length, 2);
  await page.screenshot({ path: `${screenshots}-preview.png`, fullPage: true });
  await submit('#wpSave');
  await page.locator('.hexboard-loss').waitFor();
  assert.deepEqual(await textsOf('.hexboard-warning, .hexboard-loss'), ['`z9` is off the board']);
  // A wiki that leaves the drawing to browsers never learns of a problem.
  assert.equal(/Pages with problems in Hex diagrams/.test(await page.textContent('#catlinks')), !drawsInTheBrowser);

  await open('title=Lesson&action=edit');
  await page.fill('#wpTextbox1', lesson);
  await submit('#wpSave');
  assert.doesNotMatch(await page.textContent('#catlinks'), /problems/);
}

async function read() {
  await page.locator('.hexboard-stepper').nth(1).waitFor();
  assert.deepEqual(await textsOf('.hexboard-error'), []);
  assert.ok((await textsOf('.hexboard-caption')).includes('Ann against Bob'));
  assert.equal(Math.round((await boxOf('.hexboard-exact :is(svg, img)')).width), 150);
  assert.equal(await page.locator('.hexboard-edit').count(), 3);
  assert.equal(await page.locator('#puzzle .hexboard-edit').count(), 0);
  await page.screenshot({ path: `${screenshots}.png`, fullPage: true });

  await page.locator('p .hexboard-reference').nth(2).click();
  assert.match(await page.textContent('#game .hexboard-status'), /Blue d2\? \(side line\)/);
}

async function solveThePuzzle() {
  const status = page.locator('#puzzle .hexboard-status');
  for (const [cell, verdict] of [['b3', /a4\. Red to play/], ['b4', /Solved!/]]) {
    await page.locator('#puzzle button', { hasText: 'Hint' }).click();
    const ring = page.locator(`#puzzle circle[data-cell=${cell}]`);
    await ring.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await ring.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await status.filter({ hasText: verdict }).waitFor();
  }
}

async function readOnAPhoneInGerman() {
  await page.setViewportSize({ width: PHONE_WIDTH, height: 700 });
  await open('title=Lesson&uselang=de&useskin=minerva');
  await page.locator('#puzzle button', { hasText: 'Lösung zeigen' }).waitFor();
  for (const picture of await page.locator('.hexboard :is(svg, img):visible').all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate(image => image.decode?.());
    const { x, width } = await picture.boundingBox();
    assert.ok(x >= 0 && x + width <= PHONE_WIDTH, `a picture runs from ${x} to ${x + width}`);
  }
  await page.screenshot({ path: `${screenshots}-phone.png`, fullPage: true });
  await page.setViewportSize({ width: 1100, height: 900 });
}

async function chooseAnOrientation() {
  await open('title=Lesson');
  const usual = await shapeOfSmallBoard();
  await open('title=Special:Preferences#mw-prefsection-rendering');
  await page.click('#mw-input-wphexboard-orientation .oo-ui-dropdownWidget-handle');
  await page.getByRole('option', { name: 'Diamond, with a1 at the left' }).click();
  await submit('#prefcontrol button');
  await open('title=Lesson');
  assert.notEqual(await shapeOfSmallBoard(), usual);
  assert.match(await page.content(), /Saved in parser cache with key \S*hexboard-orientation=diamond/);

  const session = await page.context().cookies();
  await page.context().clearCookies();
  await open('title=Lesson');
  assert.equal(await shapeOfSmallBoard(), usual);
  await page.context().addCookies(session);
}

/** The second section extends a diagram of the first, and points at it. @param {boolean} isLive */
async function previewASection(isLive) {
  await open('title=Lesson');
  await page.waitForFunction(() => window.mw?.loader.using);
  await prefer({ uselivepreview: isLive ? '1' : '0' });
  await open('title=Lesson&action=edit&section=2');
  if (isLive) await page.waitForFunction(() => window.mw?.loader.getState('mediawiki.action.edit.preview') === 'ready');
  await page.fill('#wpTextbox1', (await page.inputValue('#wpTextbox1')).replace('steps="off"', ''));
  await page.click('#wpPreview');
  await page.locator('#wikiPreview .hexboard-stepper').waitFor();
  assert.equal(page.url().includes('action=edit'), isLive);
  assert.deepEqual(await textsOf('.hexboard-error, .hexboard-warning'), []);
  assert.equal(await page.locator('#wikiPreview .hexboard').count(), 2);
}

try {
  await logIn();
  await previewAndSave();
  await read();
  await solveThePuzzle();
  await readOnAPhoneInGerman();
  await chooseAnOrientation();
  await previewASection(false);
  await previewASection(true);
  assert.deepEqual(complaints, []);
} finally {
  await browser.close();
}
