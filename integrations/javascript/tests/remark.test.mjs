import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import remarkHexboard from 'hexboard/remark';
import rehypeStringify from 'rehype-stringify';
import { remark } from 'remark';
import remarkMdx from 'remark-mdx';
import remarkRehype from 'remark-rehype';

import { drawableSources, folderWith, run } from './support.mjs';

const fence = (source, meta = '') => `\`\`\`hexboard ${meta}\n${source}\n\`\`\`\n`;
const toMarkdown = (page, settings) => remark().use(remarkHexboard, settings).processSync(page);
const toHtml = (page, settings) => remark().use(remarkHexboard, settings).use(remarkRehype).use(rehypeStringify).processSync(page);
const mdxToHtml = page => remark().use(remarkMdx).use(remarkHexboard).use(remarkRehype).use(rehypeStringify).processSync(page);
const places = file => file.messages.map(({ line, column, ruleId }) => `${line}:${column} ${ruleId}`);
const built = page => String(run(process.env.HEXBOARD_PROGRAM, ['build', 'page.md'], { cwd: folderWith({ 'page.md': page }) }).stdout);

test('a fence becomes what `hexboard build` makes of it', () => {
  const page = drawableSources().map(source => fence(source)).join('\n');
  const lines = String(toMarkdown(page)).split('\n');
  for (const [index, line] of built(page).split('\n').entries()) assert.equal(lines[index], line);
});

test('so do tags, wherever they stand', () => {
  const pages = [
    '<hexboard size="2" id="a" />\n\n<hexboard extends="a"\n  contents="R a1" />\n',
    'A <hexboard size="1" float="inline" /> and <hex>R2 C3 *Vb1*</hex> in *words*.\n',
    '> Quoted <hex>R2 C3\n> Vb1</hex> twice <hexboard size="2"\n> contents="B a1"></hexboard>\n',
    '<div>é <hexboard size="2" /> é</div>\n',
    'Code `<hexboard size="2"/>`, <code><hexboard size="2"/></code> and \\<hexboard size="2"/> stay.\n\n<!-- <hexboard size="2"/> -->\n',
    `${fence('size=3 moves="a1 b2" steps=on')}`,
  ];
  for (const page of pages) assert.equal(String(toMarkdown(page)).replace(/\n+/g, '\n'), built(page).replace(/\n+/g, '\n'), page);
});

test('rehype gets elements, with no raw HTML, and text stays text', () => {
  const html = String(toHtml('<hexboard size="2" caption="&lt;img src=x> *a*" alt=\'"&lt;b>\' />\n\nA <hexboard size="1" /> b'));
  assert.match(html, /^<figure class="hexboard"[^>]*><svg [^>]*viewBox=/);
  assert.match(html, /aria-label="&#x22;<b>"/);
  assert.match(html, />&#x3C;img src=x> \*a\*<\/figcaption><\/figure>\n<p>A <span class="hexboard".*<\/span> b<\/p>$/);
});

test("a fence's first line gives a label, a caption with markup, an alignment and options", () => {
  const page = fence('size=3 moves="a1 b2"', '{#one upto=1 align=right title="A *bridge* & [more](#two)"}');
  const html = String(toHtml(page));
  assert.match(html, /^<figure class="hexboard" id="one" style="float:right/);
  assert.match(html, />A <em>bridge<\/em> &#x26; <a href="#two">more<\/a><\/figcaption>/);
  assert.doesNotMatch(html, /Blue: /);
  assert.match(String(toMarkdown(page)), /<figcaption[^>]*>\n\nA \*bridge\* & \[more\]\(#two\)\n\n<\/figcaption><\/figure>\n$/);
  assert.match(String(toHtml(fence('size=2', 'title="1. c3"'))), />1\. c3<\/figcaption>/);
});

test("problems are at the author's line and column", () => {
  const page = [
    'Text <hexboard size="2" contents="R z9" />',
    '',
    '> - item',
    '>',
    '>   ```hexboard colour=red',
    '>   size=2',
    '>   alt="😀" contents="R z9"',
    '>   ```',
    '',
    '<hexboard',
    '  size="many" />',
    '',
    'A <hexboard size="2"contents="R a1" />',
  ];
  const file = toHtml(page.join('\n'));
  assert.deepEqual(places(file).sort(), ['11:9 bad-value', '13:1 bad-tag', '1:37 off-board', '5:5 unknown-key', '7:26 off-board']);
  assert.match(String(file), /class="hexboard-error"/);
  assert.throws(() => toHtml(page.join('\n'), { strict: true }), { fatal: true, line: 1, column: 37 });
});

test('MDX has literals in braces, and warns of other expressions', () => {
  const file = mdxToHtml('> <hexboard size={2} legend={false} alt={`a "b"`}\n>   moves={game} contents="R z9" />');
  assert.match(String(file), /aria-label="a &#x22;b&#x22;"/);
  assert.deepEqual(places(file), ['2:5 bad-value', '2:30 off-board']);
});

test('the nearest hexboard.toml is read, with the files that it names', () => {
  const cwd = folderWith({
    'hexboard.toml': 'theme = "dark"',
    'book/hexboard.toml': 'theme = "looks/mine.toml"\n[sources]\nfinal = "game.sgf"',
    'book/looks/mine.toml': 'cell = "#fff3d6"',
    'book/game.sgf': '(;GM[11]SZ[4];B[b2];W[c3])',
  });
  const page = { cwd, path: 'book/part/page.md', value: fence('extends=final upto=1') };
  assert.match(String(toHtml({ ...page })), /4 by 4.*#fff3d6/);
  assert.match(String(toHtml({ ...page }, { theme: 'cell = "#abcdef"' })), /#abcdef/);
  assert.match(String(toHtml({ ...page }, { images: 'links', base: '/hex' })), /<img src="\/hex\/d\//);
  assert.deepEqual(places(toHtml({ ...page }, { images: 'files' })), ['1:1 usage']);
  assert.throws(() => toHtml({ ...page }, { sources: { other: 'lost.sgf' } }), /cannot read lost.sgf: no such file/);
  assert.throws(() => toHtml({ ...page }, { scael: 2 }), /there is no setting `scael`/);
});

test('a fence takes its source from a file of the site', () => {
  const folder = folderWith({
    'site/game.sgf': Buffer.from('(;GM[11]CA[ISO-8859-1]SZ[4]PB[Ren\xe9];B[b2])', 'latin1'),
    'site/slip.txt': 'size=2\ncontents="R z9"',
    'outside.txt': 'size=2',
  });
  const cwd = join(folder, 'site');
  symlinkSync('../outside.txt', join(cwd, 'link.txt'));
  const draw = meta => toHtml({ cwd, path: 'page.md', value: `Text\n\n${fence('', meta)}` });
  assert.match(String(draw('file=game.sgf caption={red}')), />René</);
  assert.match(String(draw('file=./slip.txt').messages[0]), /^page.md:3:1: slip.txt:2:13: `z9` is off the board/);
  assert.throws(() => draw('file=lost.sgf'), { line: 3, message: /no such file/ });
  for (const name of ['../outside.txt', 'link.txt']) assert.throws(() => draw(`file=${name}`), /outside the folder/);
  assert.throws(() => toHtml({ cwd, value: fence('', 'file=game.sgf') }), /only a page that is a file/);
});
