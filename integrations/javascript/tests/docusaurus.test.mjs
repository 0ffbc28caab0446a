import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { browse, hostCommand, run, screenshot, serve } from './support.mjs';

const cwd = resolve('sites/docusaurus');
const build = () => run(hostCommand('docusaurus'), ['build', '--no-minify'], { cwd, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } });

/** Takes the figure one move on, and gives what its stepper then says. */
async function stepped(page, id, button = 'Next move') {
  const figure = page.locator(`figure:has(#${id})`);
  await figure.getByRole('button', { name: button }).click();
  assert.equal(await figure.locator('.hexboard-stepper').count(), 1);
  return (await figure.getByRole('status').textContent()).trim();
}

test('Docusaurus builds the sample', async t => {
  const slips = '---\nmdx:\n  format: md\nunlisted: true\n---\n\n<hexboard id="plain" size=3 moves="a1 b2 z9" upto=1 steps=on />\n';
  writeFileSync(join(cwd, 'docs/slips.md'), slips);
  const warnings = build().stderr.split('\n').filter(line => line.includes('warning:'));
  assert.deepEqual(warnings.map(line => line.split(' (')[0]), ['docs/slips.md:7:42: warning: `z9` is off the board']);

  const address = await serve(t, join(cwd, 'build'));
  const { page, errors, fetched } = await browse(t, address);
  await page.locator('html[data-has-hydrated=true]').waitFor();

  await t.test('captions, anchors and links are its own', async () => {
    const caption = page.locator('figure:has(#bridge) figcaption');
    assert.equal(await caption.locator('em').textContent(), 'bridge');
    assert.equal(await caption.locator('a').getAttribute('href'), '/games#opening');
    assert.equal(await page.locator('figcaption').nth(1).textContent(), 'Red stays joined: {a1, b2} <- *always*');
    assert.equal(await page.locator('.hexboard-error').count(), 0);
  });

  await t.test('steps work after hydration, and after each move to another page', async () => {
    await page.getByText('Red to play and win').click();
    assert.equal(await stepped(page, 'puzzle', 'Show the answer'), 'Move 1: Red b3');
    await screenshot(page, 'docusaurus');
    for (let visit = 0; visit < 2; visit++) {
      await page.getByRole('link', { name: 'the game', exact: true }).click();
      assert.match(await stepped(page, 'opening'), /^Move 5/);
      await page.getByRole('tab', { name: 'Better' }).click();
      assert.match(await stepped(page, 'better', 'Previous move'), /e3$/);
      await page.getByRole('link', { name: 'the ziggurat' }).click();
    }
    assert.equal(fetched.filter(url => url.endsWith('/') || url.endsWith('/games')).length, 1);
  });

  await t.test('tabs, which are mounted again on hydration, and plain Markdown have steps too', async () => {
    await page.goto(`${address}slips`);
    assert.equal(await stepped(page, 'plain'), 'Move 2: Blue b2');
    await page.goto(`${address}games`);
    await page.locator('html[data-has-hydrated=true]').waitFor();
    assert.match(await stepped(page, 'played'), /^Move 9/);
    await screenshot(page, 'docusaurus-games');
  });

  await t.test('nothing is wider than a phone', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const name of ['', 'games']) {
      await page.goto(address + name);
      await page.locator('.hexboard-stepper').first().waitFor({ state: 'attached' });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await screenshot(page, `docusaurus-phone${name && '-'}${name}`);
    }
    assert.deepEqual(errors, []);
  });

  await t.test('a change to a game draws its page again', () => {
    writeFileSync(join(cwd, 'docs/game.sgf'), readFileSync(join(cwd, 'docs/game.sgf'), 'utf8').replace('SZ[7]', 'SZ[8]'));
    build();
    assert.match(readFileSync(join(cwd, 'build/games/index.html'), 'utf8'), /Hex board, 8 by 8/);
  });
});
