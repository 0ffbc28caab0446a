import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { assertSampleWorks, besideTheHosts, replaceIn } from './sample-support.mjs';
import { assertFiguresFollowTheSwitch, browse, folderWith, hostCommand, run, screenshot, serve } from './support.mjs';

const PAGE = `---
title: Hex
---

\`\`\`hexboard #game title="A *game*"
size=3 moves="a1 b2" upto=1 steps=on
\`\`\`

<hexboard extends="game" steps="off" contents="B z9" caption="{a} &lt;b>" />

Back to <hexref of="game">1</hexref>, on <hexref of="game">a1--c1</hexref>.
`;

const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
const astro = (command, options) => run(process.env.ASTRO_NODE, [hostCommand('astro'), command], { env, ...options });
const build = (cwd, options) => astro('build', { cwd, ...options });

/** Draws the collections' pages, which is the part of a build that Astro caches, and gives all that it says. */
function sync(cwd) {
  const { stdout, stderr } = astro('sync', { cwd });
  return stdout + stderr;
}

test('Astro draws Markdown, MDX and a collection', async t => {
  const cwd = besideTheHosts(t, folderWith({
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `
      import mdx from '@astrojs/mdx';
      import { unified } from '@astrojs/markdown-remark';
      import hexboard from 'hexboard/astro';
      export default { integrations: [mdx(), hexboard({ words: { next: 'Onward' } })], markdown: { processor: unified() } };`,
    'src/content.config.js': `
      import { glob } from 'astro/loaders';
      import { defineCollection } from 'astro:content';
      export const collections = { posts: defineCollection({ loader: glob({ pattern: '*.md', base: 'posts' }) }) };`,
    'src/pages/[name].astro': `---
import { getEntry, render } from 'astro:content';
import { ClientRouter } from 'astro:transitions';
export const getStaticPaths = () => [{ params: { name: 'post' } }, { params: { name: 'again' } }];
const { Content } = await render(await getEntry('posts', 'post'));
---
<html><head><meta charset="utf-8"><ClientRouter /></head><body><a href="/again/">Again</a><Content /></body></html>`,
    'posts/post.md': PAGE,
    'src/pages/plain.md': PAGE,
    'src/pages/jsx.mdx': PAGE,
  }));
  const { stderr } = build(cwd);
  for (const name of ['posts/post.md', 'src/pages/plain.md', 'src/pages/jsx.mdx']) {
    assert.ok(stderr.includes(`${name}:9:50: warning: \`z9\` is off the board`), stderr);
  }

  const address = await serve(t, join(cwd, 'dist'));
  const { page, errors } = await browse(t, `${address}post/`);
  await page.getByRole('link', { name: 'Again' }).click();
  await page.waitForURL('**/again/');
  await page.getByRole('button', { name: 'Onward' }).click();
  assert.match(await page.getByRole('status').textContent(), /Move 2/, "Astro's router starts the steps");
  for (const name of ['post', 'plain', 'jsx']) {
    await page.goto(`${address}${name}/`);
    await page.getByRole('button', { name: 'Onward' }).click();
    assert.equal((await page.getByRole('status').textContent()).trim(), 'Move 2: Blue b2');
    await page.getByRole('button', { name: 'Red 1', exact: true }).click();
    assert.match(await page.getByRole('status').textContent(), /Move 1/);
    assert.equal(await page.getByRole('button', { name: 'a1--c1' }).getAttribute('data-hexboard-cells'), 'a1 b1 c1');
    assert.equal(await page.textContent('#game figcaption em'), 'game');
    assert.equal(await page.locator('figcaption').last().textContent(), '{a} <b>');
    await screenshot(page, `astro-${name}`);
  }
  assert.deepEqual(errors, []);
});

test('Astro says what to do if its processor runs no remark plugin', () => {
  const cwd = folderWith({ 'astro.config.mjs': "import hexboard from 'hexboard/astro'; export default { integrations: [hexboard()] };" });
  assert.match(build(cwd, { fails: true }).stderr, /processor: unified\(\)/);
});

test('Starlight builds the sample', async t => {
  const cwd = besideTheHosts(t, 'sites/astro');
  const game = join(cwd, 'src/content/docs/game.sgf');
  const games = () => readFileSync(join(cwd, 'dist/games/index.html'), 'utf8');
  assert.doesNotMatch(build(cwd).stderr, /warning:/);

  await t.test('captions, references, steps and the puzzle work', async t => {
    await assertSampleWorks(t, 'starlight', await serve(t, join(cwd, 'dist')));
  });

  await t.test('figures follow its switch, and print light', () => {
    assertFiguresFollowTheSwitch('starlight', join(cwd, 'dist'), 'games/');
  });

  await t.test('a change to a game draws its page again', () => {
    // The first build after a new file has been read draws everything anyway.
    sync(cwd);
    assert.doesNotMatch(sync(cwd), /Clearing content store/);
    replaceIn(game, 'Ann', 'Eve');
    build(cwd);
    assert.match(games(), /Eve against Bob/);
  });

  await t.test('a change to the settings is seen, and a slip is told again', () => {
    replaceIn(join(cwd, 'hexboard.toml'), 'scale = 0.9', 'highlight = "z9"');
    for (let time = 0; time < 2; time++) assert.match(sync(cwd), /warning: .*`z9`/);
  });
});
