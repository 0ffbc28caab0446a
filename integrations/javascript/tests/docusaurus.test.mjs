import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { assertFiguresFollowTheSwitch, browse, folderWith, hostCommand, run, screenshot, serve } from './support.mjs';

const cwd = resolve('sites/docusaurus');
const build = () => run(hostCommand('docusaurus'), ['build', '--no-minify'], { cwd, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } });

/** Takes the figure one move on, and gives what its stepper then says. */
async function stepped(page, id, button = 'Next move') {
  const figure = page.locator(`figure:has(#${id})`);
  await figure.getByRole('button', { name: button }).click();
  assert.equal(await figure.locator('.hexboard-stepper').count(), 1);
  return (await figure.getByRole('status').textContent()).trim();
}

const PAGE_TO_BUILD = `---
unlisted: true
---
import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

[The opening](#opening), [a reply](#reply), and <hexboard size={1} float="inline" /> in a sentence.

![The *opening*](game.sgf){.hexboard #opening upto=2 align=center}

<hexboard size="2" />

<Tabs>
  <TabItem value="Reply">
    ~~~hexboard #reply extends=opening caption="A {plain} *reply*"
    moves="a1 c1" steps="on"
    ~~~
  </TabItem>
</Tabs>
`;

/** Adds pages from `hexboard build`, which leaves the plugin nothing to draw. They share the site, since it is slow to build. */
function addBuiltPages() {
  const ways = { inline: [], files: ['--images', 'files', '--image-dir', 'static/hex', '--image-url', '/hex'] };
  for (const [name, flags] of Object.entries(ways)) {
    const pages = folderWith({ [`${name}.md`]: PAGE_TO_BUILD, 'game.sgf': '(;SZ[5];B[c3];W[b4];B[d2])' });
    assert.equal(run(process.env.HEXBOARD_PROGRAM, ['build', pages, '-o', 'docs/built', ...flags], { cwd }).stderr, '');
  }
}

test('Docusaurus builds the sample', async t => {
  const slips = '---\nmdx:\n  format: md\ntitle: Slips\n---\n\n<hexboard id="plain" size=3 moves="a1 b2 z9" upto=1 steps=on />\n\n## On <hexref>b2</hexref>\n';
  writeFileSync(join(cwd, 'docs/slips.md'), slips);
  addBuiltPages();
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

  await t.test('an image with braces is a figure, and titles have their placeholders filled', () => {
    const html = readFileSync(join(cwd, 'build/games/index.html'), 'utf8');
    assert.match(html, /Ann against Bob, from a <strong>file<\/strong><\/figcaption>/);
    assert.match(html, /After move 13, <em>Ann<\/em> is ahead<\/figcaption>/);
  });

  await t.test('references work after hydration, and after each move to another page', async () => {
    for (let visit = 0; visit < 2; visit++) {
      await page.getByRole('button', { name: 'b1', exact: true }).hover();
      assert.equal(await page.locator('.hexboard-ring').count(), 1);
      await screenshot(page, 'docusaurus-reference');
      await page.getByRole('link', { name: 'the game', exact: true }).click();
      await page.locator('.hexboard-reference[data-hexboard-rank]').click();
      assert.match(await page.locator('figure:has(#opening)').getByRole('status').textContent(), /Move 7/);
      assert.equal(await page.locator('html > .hexboard-ring').count(), 0);
      await page.getByRole('link', { name: 'the ziggurat' }).click();
    }
  });

  await t.test('a heading keeps the words of its reference', () => {
    assert.match(readFileSync(join(cwd, 'build/slips/index.html'), 'utf8'), /<a href="#on-b2" class="table-of-contents[^>]*>On <span>b2</);
  });

  await t.test('steps work after hydration, and after each move to another page', async () => {
    await page.getByText('Red to play and win').click();
    // A button that is still sliding into view can slip from under a click.
    await page.locator('details[open] > div[style*="height: auto"]').waitFor();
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

  await t.test('pages from hexboard build have captions, anchors and steps', async () => {
    for (const name of ['inline', 'files']) {
      await page.goto(`${address}built/${name}`);
      await page.locator('html[data-has-hydrated=true]').waitFor();
      assert.equal(await page.locator('#opening .hexboard-caption em').textContent(), 'opening');
      assert.equal(await page.locator('#reply .hexboard-caption').textContent(), 'A {plain} *reply*');
      await page.getByRole('button', { name: 'Previous move' }).click();
      assert.match(await page.locator('#reply').getByRole('status').textContent(), /Red a1/);
      assert.equal(await page.getByRole('img', { name: 'Hex board' }).count(), 4);
      await screenshot(page, `docusaurus-built-${name}`);
    }
  });

  await t.test('figures follow its switch, and print light', () => {
    assertFiguresFollowTheSwitch('docusaurus', join(cwd, 'build'), 'games/', 'built/files/');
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

  await t.test('a change to a game draws its page again, and a slip is told again', () => {
    writeFileSync(join(cwd, 'docs/game.sgf'), readFileSync(join(cwd, 'docs/game.sgf'), 'utf8').replace('SZ[7]', 'SZ[8]'));
    assert.match(build().stderr, /slips.md:7:42: warning/);
    assert.match(readFileSync(join(cwd, 'build/games/index.html'), 'utf8'), /Hex board, 8 by 8/);
  });
});
