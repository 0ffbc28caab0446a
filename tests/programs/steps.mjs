// Drives steppers in Chromium. usage: node steps.mjs FOLDER SCREENSHOT_FOLDER LINK CHROMIUM, from where playwright-core is.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { assertSameShapes, shapesOf } from './shapes.mjs';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');
const [folder, screenshots, link, executablePath] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const blank = await browser.newPage();
const TITLES = ['Start', 'Move 1: Red b4', 'Move 2: Blue swaps', 'Move 3: Red c3', 'Move 4: Blue passes', 'Move 5: Red a5'];

const references = {};
for (const name of ['game', 'puzzle']) {
  for (const moves of TITLES.keys()) {
    await blank.setContent(readFileSync(join(folder, `${name}-${moves}.svg`), 'utf8'));
    references[`${name}-${moves}`] = await blank.locator('svg').evaluate(shapesOf);
  }
}

async function shows(stepper, name, moves) {
  assertSameShapes(await stepper.locator('svg').evaluate(shapesOf), references[`${name}-${moves}`], `${name} after ${moves}`);
  if (name === 'game') assert.equal(await stepper.locator('[role=status] strong').textContent(), TITLES[moves]);
}

async function open(file, policy, settings) {
  const page = await browser.newPage(settings);
  await page.route('**/*', route => {
    const { pathname } = new URL(route.request().url());
    const headers = policy ? { 'content-security-policy': policy } : {};
    return route.fulfill({ path: join(folder, pathname), headers }).catch(() => route.abort());
  });
  await page.goto(new URL(`/${file}`, link).href);
  return page;
}

async function stepsThroughGame(page) {
  const game = page.locator('.hexboard-stepper').first();
  await shows(game, 'game', 3);
  assert.equal(await game.getByRole('status').textContent(), 'Move 3: Red c3\n<b>Strong</b> & *central*');
  for (const moves of [2, 1, 0, 0]) {
    // At the start it is marked as disabled, and must then do nothing.
    await game.getByLabel('Previous move').click({ force: true });
    await shows(game, 'game', moves);
  }
  for (const moves of [1, 2, 3, 4, 5, 5]) {
    await page.keyboard.press('ArrowRight');
    await shows(game, 'game', moves);
  }
  await game.getByLabel('Start').click();
  await shows(game, 'game', 0);
  await page.keyboard.press('ArrowRight');
  await shows(game, 'game', 1);
  return game;
}

const served = await browser.newPage();
const policy = (await served.goto(link)).headers()['content-security-policy'];
await stepsThroughGame(served);
await served.screenshot({ path: join(screenshots, 'steps-served.png') });
await served.getByText('Open in the editor').click();
await served.waitForFunction(() => document.querySelector('#source')?.value.includes('swap-pieces'));

const byHash = policy.match(/script-src '[^']+'/)[0];
const pages = { 'inline.html': byHash, 'pandoc.html': byHash, 'files.html': "script-src 'self'", 'book/page.html': null };
for (const [file, policy] of Object.entries(pages)) {
  const page = await open(file, policy);
  const puzzle = page.locator('.hexboard-stepper').nth(1);
  await puzzle.waitFor();
  const game = await stepsThroughGame(page);
  await page.screenshot({ path: join(screenshots, `steps-${file.replace('/', '-')}.png`), fullPage: true });

  assert.doesNotMatch(await puzzle.locator('..').ariaSnapshot(), /c2|d3|b4/);
  await puzzle.press('ArrowRight');
  await shows(puzzle, 'puzzle', 0);
  await puzzle.getByText('Show the answer').click();
  await shows(puzzle, 'puzzle', 1);
  await puzzle.getByLabel('Next move').click();
  await shows(puzzle, 'puzzle', 2);
  await page.keyboard.press('End');
  await shows(puzzle, 'puzzle', 3);
  await shows(game, 'game', 1);

  const pictures = page.locator('.hexboard').locator('svg:visible, img:visible');
  const row = await pictures.evaluateAll(all => all.slice(2).map(picture => picture.getBoundingClientRect().top));
  assert.equal(row.length, 3);
  // A narrow page may wrap the last.
  assert.ok(Math.abs(row[0] - row[1]) < 1, `${file}: ${row}`);

  await page.emulateMedia({ media: 'print' });
  assert.equal(await pictures.count(), 5);
  assert.equal(await page.locator('.hexboard-stepper:visible').count(), 0);
}

const plain = await open('inline.html', null, { javaScriptEnabled: false });
assert.equal(await plain.locator('svg:visible').count(), 5);
assert.equal(await plain.locator('button').count(), 0);
await browser.close();
