import assert from 'node:assert/strict';
import { realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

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

const build = cwd => run(hostCommand('astro'), ['build'], { cwd, env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' } });

test('Astro draws Markdown, MDX and a collection', async t => {
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `
      import mdx from '@astrojs/mdx';
      import remarkHexboard from 'hexboard/remark';
      export default { integrations: [mdx()], markdown: { remarkPlugins: [remarkHexboard] } };`,
    'src/content.config.js': `
      import { glob } from 'astro/loaders';
      import { defineCollection } from 'astro:content';
      export const collections = { posts: defineCollection({ loader: glob({ pattern: '*.md', base: 'posts' }) }) };`,
    'src/pages/post.astro': `---
import { getEntry, render } from 'astro:content';
const { Content } = await render(await getEntry('posts', 'post'));
---
<meta charset="utf-8"><Content />`,
    'posts/post.md': PAGE,
    'src/pages/plain.md': PAGE,
    'src/pages/jsx.mdx': PAGE,
  });
  const { stderr } = build(cwd);
  for (const name of ['posts/post.md', 'src/pages/plain.md', 'src/pages/jsx.mdx']) {
    assert.ok(stderr.includes(`${name}:9:50: warning: \`z9\` is off the board`), stderr);
  }

  const address = await serve(t, join(cwd, 'dist'));
  const { page, errors } = await browse(t, `${address}post/`);
  for (const name of ['post', 'plain', 'jsx']) {
    await page.goto(`${address}${name}/`);
    await page.getByRole('button', { name: 'Next move' }).click();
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

test("figures follow Starlight's switch, and print light", t => {
  // Astro cannot load Starlight's components unless their real path shares a folder with the site.
  const besideTheHosts = dirname(realpathSync('../node_modules'));
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `
      import starlight from '@astrojs/starlight';
      import remarkHexboard from '${import.meta.resolve('hexboard/remark')}';
      export default {
        integrations: [starlight({ title: 'Hex', pagefind: false })],
        markdown: { remarkPlugins: [remarkHexboard] },
      };`,
    'src/content.config.js': `
      import { docsLoader } from '@astrojs/starlight/loaders';
      import { docsSchema } from '@astrojs/starlight/schema';
      import { defineCollection } from 'astro:content';
      export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
    'src/content/docs/game.md': PAGE.replace('z9', 'c3'),
  }, besideTheHosts);
  t.after(() => rmSync(cwd, { recursive: true }));
  build(cwd);
  assertFiguresFollowTheSwitch('starlight', join(cwd, 'dist'), 'game/');
});
