// Makes a puzzle with two wrong tries by clicks alone, and solves it in a built page, in Chromium and in Firefox.
// usage: node puzzle.mjs EDITOR PROGRAM SCREENSHOTS, from where puppeteer-core is.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { inEachBrowser } from '../browsers.mjs';
import { clickCells, open, pick, until } from './either-browser.mjs';

const [editor, program, screenshots] = process.argv.slice(2);

async function make(page, name) {
  const click = (...cells) => clickCells(page, ...cells);
  const shows = move => until(page, '#moves [aria-current]', new RegExp(`^${move}$`));
  const stepBack = async (times, progress) => {
    for (let step = 0; step < times; step++) await page.click('#back');
    await until(page, '#source', progress);
  };
  await open(page, editor, 'size=4');
  await click('b2');
  await pick(page, 'blue');
  await click('c2');
  await pick(page, 'move');
  await click('b3', 'a4', 'b4');
  await shows('3. b4');
  await stepBack(3, /upto="0"/);
  await click('a3');
  await shows('1. a3');
  await page.click('[data-sign="?"]');
  await page.type('#comment', 'Too slow.');
  await click('b3');
  await shows('2. b3');
  await stepBack(2, /upto="0"/);
  await click('c3');
  await shows('1. c3');
  await page.click('[data-sign="?"]');
  await shows('1. c3\\?');
  await page.screenshot({ path: join(screenshots, `editor-tree-${name}.png`) });
  await page.click('#try');
  await until(page, '#puzzle .hexboard-status', /^Red to play/);
  await page.screenshot({ path: join(screenshots, `editor-puzzle-${name}.png`) });
  await page.click('#copy-puzzle');
  await until(page, '#puzzle-tag', /moves="b3 \(a3\? \{Too slow\.\} b3\) \(c3\?\) a4 b4"\s+steps="puzzle"/);
  return page.$eval('#puzzle-tag', field => field.value);
}

async function solve(page, tag) {
  const file = join(screenshots, 'made-puzzle.html');
  writeFileSync(file, execFileSync(program, ['build', '-', '--syntax', 'html'], { input: `<!doctype html><meta charset="utf-8">${tag}<hexref>a1</hexref>` }));
  await page.goto(pathToFileURL(file).href);
  await until(page, '.hexboard-status', /^Red to play/);
  const play = async (col, row, verdict) => {
    await page.mouse.click(...await page.evaluate((across, down) => {
      const [, x, y, acrossX, acrossY, downX, downY] = document.querySelector('[data-hexboard-picture]').dataset.hexboardPicture.split(' ').map(Number);
      const box = document.querySelector('.hexboard-board svg').getBoundingClientRect();
      return [box.left + (x + across * acrossX + down * downX) * box.width, box.top + (y + across * acrossY + down * downY) * box.width];
    }, col, row));
    await until(page, '.hexboard-status', verdict);
  };
  await play(0, 2, /a3 is wrong\. Move 2: Blue b3\.\nToo slow/);
  await play(3, 3, /^Red to play/);
  await play(2, 2, /c3 is wrong/);
  await play(3, 3, /^Red to play/);
  await play(1, 2, /Blue a4\. Red to play/);
  await play(1, 3, /Solved!/);
}

await inEachBrowser(async (browser, name) => {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  const errors = [];
  page.on('pageerror', error => errors.push(error.message));
  await solve(page, await make(page, name));
  assert.deepEqual(errors, []);
});
