// What the tests of Astro and VitePress share. Their samples have the same two pages.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

import { browse, screenshot } from './support.mjs';

/** @typedef {import('node:test').TestContext} Test */

/**
 * A copy of a site, which goes with the test. Astro cannot load components unless their real path shares a folder with the site.
 * @type {(test: Test, site: string) => string}
 */
export function besideTheHosts(test, site) {
  const copy = mkdtempSync(join(dirname(realpathSync('../node_modules')), 'case-'));
  test.after(() => rmSync(copy, { recursive: true }));
  cpSync(site, copy, { recursive: true });
  mkdirSync(join(copy, 'node_modules'));
  symlinkSync(resolve('node_modules/hexboard'), join(copy, 'node_modules/hexboard'));
  return copy;
}

/** @type {(path: string, before: string, after: string) => void} */
export function replaceIn(path, before, after) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(before, after));
}

/**
 * Uses each page as it is loaded and after a link has led to it. Gives the number of times that the browser loaded a page.
 * @type {(test: Test, host: string, address: string) => Promise<number>}
 */
export async function assertSampleWorks(test, host, address) {
  const { page, errors } = await browse(test, 'about:blank');
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(address);
  const statusOf = id => page.locator(`#${id}`).getByRole('status').textContent();

  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('button', { name: 'Show the answer' }).click();
    assert.match(await statusOf('puzzle'), /Move 1: Red b3/);
    assert.equal(await page.textContent('#bridge figcaption em'), 'bridge');
    assert.equal(await page.locator('figcaption').nth(1).textContent(), 'Red stays joined: {{a1, b2}} <- *always*');
    const [figure, picture] = await Promise.all(['#bridge', '#bridge svg'].map(part => page.locator(part).boundingBox()));
    assert.ok(Math.abs(figure.x + figure.width / 2 - picture.x - picture.width / 2) < 1, 'The picture is in the middle of its figure.');
    await page.getByRole('button', { name: 'b1', exact: true }).hover();
    assert.equal(await page.locator('.hexboard-ring').count(), 1);
    await screenshot(page, host);

    await page.getByRole('link', { name: 'the game', exact: true }).click();
    await page.getByRole('button', { name: 'Next move' }).click();
    assert.match(await statusOf('opening'), /Move 5/);
    await page.locator('.hexboard-reference[data-hexboard-rank]').click();
    assert.match(await statusOf('opening'), /Move 7/);
    assert.equal(await page.innerHTML('#opening figcaption'), 'Ann against Bob, from a <strong>file</strong>');
    assert.equal(await page.textContent('#end figcaption'), 'After move 13, Ann is ahead');
    assert.equal(await page.locator('.hexboard-stepper').count(), 1);
    await screenshot(page, `${host}-games`);
    await page.getByRole('link', { name: 'the bridge' }).click();
  }

  await page.setViewportSize({ width: 360, height: 740 });
  await page.locator('#puzzle .hexboard-stepper').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(errors, []);
  return loads;
}
