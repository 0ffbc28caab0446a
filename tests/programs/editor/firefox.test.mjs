// The main cases of surprises.test.mjs, in Firefox.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launch } from '../browsers.mjs';
import { clickCells, open, pick, until } from './either-browser.mjs';

const EDITOR = process.env.EDITOR_PAGE;
const browser = await launch('firefox');
after(() => browser.close());
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 900 });

const has = pattern => until(page, '#source', pattern);

test('a click beside a misspelt attribute says so, in Firefox', async () => {
  await open(page, EDITOR, 'size=5 content="S a1"');
  await clickCells(page, 'e5');
  await until(page, '#notice', /Nothing was changed/);
  await has(/^size=5 content="S a1"$/);
});

test('every control can take itself back, in Firefox', async () => {
  await open(page, EDITOR, 'size=5x9');
  await page.$eval('#more', more => { more.open = true; });
  await page.select('#shape', 'y');
  await has(/shape="y"/);
  await page.click('[value=half-turn]');
  await until(page, '#notice', /no half turn/);
  await page.waitForSelector('[value=half-turn]:not(:checked)');
  await page.select('#shape', 'rhombus');
  await has(/^size="?5x9"?$/);
});

test('a click is undone, and Back returns to the work, in Firefox', async () => {
  await open(page, EDITOR, 'size=5 contents="R a1"');
  await pick(page, 'blue');
  await clickCells(page, 'c3', 'd4');
  await has(/B c3 d4/);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  await has(/B c3"/);
  await page.$eval('#examples', menu => {
    menu.selectedIndex = 1;
    menu.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await has(/<hexboard/);
  await page.evaluate(() => history.back());
  await has(/^size=5 contents="R a1 B c3"$/);
  await page.waitForSelector('#undo:disabled');
});

test('a long text scrolls with its marks, in Firefox', async () => {
  await open(page, EDITOR, `size=5${'\n'.repeat(80)}contents="R z9"`);
  await page.click('#problems button');
  const [box, mark] = await Promise.all(['.source', 'mark'].map(async part => (await page.$(part)).boundingBox()));
  assert.ok(mark.y > box.y && mark.y < box.y + box.height);
  assert.equal(await page.$eval('#source', text => text.scrollTop), 0);
});
