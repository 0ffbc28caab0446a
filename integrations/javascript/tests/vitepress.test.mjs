import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import hexboard from 'hexboard/vitepress';
import { createMarkdownRenderer } from 'vitepress';

import { assertSampleWorks, besideTheHosts } from './sample-support.mjs';
import { assertFiguresFollowTheSwitch, browse, folderWith, hostCommand, run, serve } from './support.mjs';

const AWKWARD_PAGE = `---
title: Awkward
---

<script setup>
const sum = 1 + 1;
</script>

- In a list:
  ~~~hexboard file=names.sgf steps=on title="{red} and {{ sum }}"
  ~~~
  Straight *after* it, {{ sum }}.

> <hexboard size="2" contents="R z9" id="quoted" />

## On <hexref>b2</hexref>

<hexref>a1</hexref> starts a *line*.
`;

test('VitePress builds the sample', async t => {
  const cwd = besideTheHosts(t, 'sites/vitepress');
  writeFileSync(join(cwd, 'awkward.md'), AWKWARD_PAGE);
  writeFileSync(join(cwd, 'names.sgf'), '(;GM[11]SZ[3]PB[{{ 6 * 7 }} <b> :tada: {.x}];B[a1];W[b2])');
  const warnings = run(hostCommand('vitepress'), ['build'], { cwd }).stderr.split('\n').filter(line => line.includes('warning:'));
  assert.deepEqual(warnings.map(line => line.split(' (')[0]), ['awkward.md:14:34: warning: `z9` is off the board']);
  const site = join(cwd, '.vitepress/dist');
  const address = await serve(t, site);

  await t.test('captions, references, steps and the puzzle work, though only one page is loaded', async t => {
    assert.equal(await assertSampleWorks(t, 'vitepress', address), 1);
  });

  await t.test("a caption stays text, and the page round a figure stays VitePress's", async t => {
    const { page, errors } = await browse(t, `${address}awkward.html`);
    await page.locator('li .hexboard-stepper').waitFor();
    assert.equal(await page.textContent('li .hexboard-caption'), '{{ 6 * 7 }} <b> :tada: {.x} and {{ sum }}');
    assert.match(await page.innerHTML('.vp-doc li'), /Straight <em>after<\/em> it, 2\./);
    assert.equal(await page.locator('blockquote #quoted svg').count(), 1);
    assert.equal(await page.getAttribute('h2#on-b2 a', 'aria-label'), 'Permalink to "On b2"');
    assert.equal(await page.textContent('p:has(.hexboard-reference) em'), 'line');
    assert.deepEqual(errors, []);
  });

  await t.test('figures follow its switch, and print light', () => {
    assertFiguresFollowTheSwitch('vitepress', site, 'games.html');
  });
});

test('VitePress draws the table that every host must draw alike', async t => {
  const { secret, files, cases } = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8'));
  const site = join(folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [join('site', name), text]))), 'site');
  const settings = { root: site };
  const md = await createMarkdownRenderer(site, { config: md => md.use(hexboard, settings) });
  const warn = t.mock.method(console, 'warn', () => {});
  const render = (text, includes = []) => md.render(text, { path: join(site, 'page.md'), includes });

  for (const { about, page, boards, notes, problems } of cases) {
    warn.mock.resetCalls();
    const html = render(`${page.join('\n')}\n`);
    const told = warn.mock.calls.map(call => call.arguments[0]);
    const drawn = [...html.matchAll(/<svg [^>]*aria-label="(Hex board[^"]*)"/g)].length;
    assert.equal(drawn, boards.filter(alt => alt.startsWith('Hex board')).length, about);
    assert.equal(html.split('class="hexboard-error"').length - 1, notes, about);
    assert.equal(told.length, problems.length, `${about}: ${told}`);
    for (const [index, [, words]] of problems.entries()) assert.ok(told[index].includes(words), `${about}: ${told}`);
    assert.ok(!`${html}${told}`.includes(secret), about);
  }

  const watched = [];
  render('![](game.sgf){.hexboard}', watched);
  assert.ok(watched.includes(join(site, 'game.sgf')));
  settings.strict = true;
  assert.throws(() => render('<hexboard size="2" contents="R z9" />'), /page\.md:1:\d+: \w+: `z9` is off the board/);
});
