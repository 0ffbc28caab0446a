import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fence, mdxToHtml, places, toHtml, toMarkdown } from './remark-support.mjs';
import { folderWith, run } from './support.mjs';

/** Only its side line has a move 4. */
const GAME = fence('id=game size=5 moves="c3 b4 (d2 c4 e1) c4" steps=on');
/** The number of each reference's diagram, and its stone. */
const stonesIn = file => [...String(file).matchAll(/data-hexboard-of="(\d+)"[^>]*><svg [^>]*aria-label="([^"]*)"/g)].map(found => found.slice(1));

test('references become what `hexboard build` makes of them', () => {
  const value = `${GAME}\n> é <hexref>2</hexref>, *<hexref>a1--a3</hexref>* and \`<hexref>9</hexref>\`.\n\n<div><hexref>B 4</hexref></div>\n`;
  const { stdout } = run(process.env.HEXBOARD_PROGRAM, ['build', 'page.md'], { cwd: folderWith({ 'page.md': value }) });
  assert.equal(String(toMarkdown(value)).replace(/\n+/g, '\n'), String(stdout).replace(/\n+/g, '\n'));
});

for (const [syntax, draw] of Object.entries({ Markdown: toHtml, MDX: mdxToHtml })) {
  test(`${syntax}: a reference can name a diagram and a line`, () => {
    const file = draw(`${GAME}\n${fence('size=2 moves="a1 b2"')}\nSee <hexref>2</hexref> and <hexref of="game" variation="2">4</hexref>.`);
    assert.deepEqual(stonesIn(file), [['2', 'Blue 2'], ['1', 'Blue 4']]);
    assert.deepEqual(places(file), []);
  });

  test(`${syntax}: a reference that stands alone keeps its paragraph`, () => {
    assert.match(String(draw(`${GAME}\n<hexref>c3</hexref>`)), /<p><span class="hexboard-reference"[^>]*>c3<\/span><\/p>/);
  });

  test(`${syntax}: a stale reference is told at its place, and stays text`, () => {
    const file = draw(`${GAME}\nNot <hexref>9</hexref> or <hexref>&lt;img src=x></hexref>.`);
    assert.deepEqual(file.messages.map(({ line, column }) => [line, column]), [[5, 13], [5, 35]]);
    assert.match(String(file), /<p>Not <span[^>]*>9<\/span> or <span[^>]*>&#x3C;img src=x><\/span>\.<\/p>/);
  });
}

test('MDX has literals in braces, and warns of other expressions', () => {
  assert.deepEqual(stonesIn(mdxToHtml(`${GAME}\nSee <hexref of={'game'} variation={2}>4</hexref>.`)), [['1', 'Blue 4']]);
  assert.equal(mdxToHtml(`${GAME}\nSee <hexref>{move}</hexref>.`).messages.length, 1);
});

test('a reference that is never closed gets a warning', () => {
  assert.deepEqual(places(toHtml(`${GAME}\nSee <hexref>2 here.`)), ['5:5 unclosed']);
});

test('the setting `words` names the stone', () => {
  const html = String(toHtml('A <hexref>B 4</hexref>.', { words: { blue: 'Blau' } }));
  assert.match(html, /"Blau 4"/);
});
