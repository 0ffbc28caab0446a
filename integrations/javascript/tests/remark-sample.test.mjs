import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';

import { toHtml } from './remark-support.mjs';
import { browse, folderWith, screenshot, serve } from './support.mjs';

/** A page of VitePress's sample, which is plain Markdown but for the lines round a tip. @param {string} path */
function built(path) {
  const cwd = resolve('sites/vitepress');
  const file = toHtml({ cwd, path, value: readFileSync(resolve(cwd, path), 'utf8').replace(/^:::.*/gm, '') });
  assert.deepEqual(file.messages, []);
  return `<!doctype html>${file}`;
}

test('plain remark builds a sample whose captions, references, steps and puzzle work', async t => {
  const address = await serve(t, folderWith({ 'index.html': built('index.md'), 'games.html': built('games.md') }));
  const { page, errors } = await browse(t, address);
  await page.getByRole('button', { name: 'Show the answer' }).click();
  assert.match(await page.getByRole('status').textContent(), /Move 1: Red b3/);
  await page.getByRole('link', { name: 'the bridge' }).click();
  assert.equal(await page.textContent(':target figcaption em'), 'bridge');
  await screenshot(page, 'remark');

  await page.goto(`${address}games.html`);
  await page.locator('.hexboard-stepper').waitFor();
  await page.getByRole('button', { name: 'Red 7' }).click();
  assert.match(await page.getByRole('status').textContent(), /Move 7/);
  assert.equal(await page.textContent('#opening figcaption'), 'Ann against Bob, from a file');
  assert.deepEqual(errors, []);
});
