// Works the editor through Puppeteer, which can drive Firefox too.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until the value or the text of an element matches. */
export async function until(page, selector, pattern) {
  const read = () => page.evaluate(wanted => document.querySelector(wanted)?.value || document.querySelector(wanted)?.textContent || '', selector);
  for (let tries = 0; tries < 600 && !pattern.test(await read()); tries++) await sleep(50);
  assert.match(await read(), pattern);
}

export async function open(page, editor, source) {
  await page.goto('about:blank');
  await page.goto(`${editor}#${encodeURIComponent(source)}`);
  await page.waitForSelector('#board[aria-label]');
}

export const pick = (page, tool) => page.click(`label:has([name=tool][value=${tool}])`);

export async function clickCells(page, ...cells) {
  for (const cell of cells) {
    await page.mouse.click(...await page.evaluate(async wanted => {
      const board = await import(new URL('editor/board.js', location.href));
      board.surface.scrollIntoView({ block: 'nearest' });
      const { x, y } = new DOMPoint(...board.cells().find(known => known.name === wanted).at).matrixTransform(board.surface.getScreenCTM());
      return [x, y];
    }, cell));
  }
}
