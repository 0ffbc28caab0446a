import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fence, mdxToHtml, places, toHtml, toMarkdown } from './remark-support.mjs';
import { drawableSources, folderWith, run } from './support.mjs';

const GAME = '(;GM[11]SZ[3]PB[Ann]PW[{1 + 1} <Bob/> *b*];B[a1];W[b2])';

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
  assert.deepEqual(places(file).sort(), ['11:9 bad-value', '13:1 bad-tag', '1:37 off-board', '5:17 unknown-key', '7:26 off-board']);
  assert.match(String(file), /class="hexboard-error"/);
  assert.throws(() => toHtml(page.join('\n'), { strict: true }), { fatal: true, line: 1, column: 37 });
});

test('MDX has literals in braces, and warns of other expressions', () => {
  const file = mdxToHtml('> <hexboard size={2} legend={false} alt={`a "b"`}\n>   moves={game} contents="R z9" />');
  assert.match(String(file), /aria-label="a &#x22;b&#x22;"/);
  assert.deepEqual(places(file), ['2:11 stray-text', '2:30 off-board']);
  assert.match(file.messages[0].reason, /expression/);
  assert.deepEqual(places(mdxToHtml('<hexboard size={2} {...props} />')), ['1:20 bad-value']);
});

test('no title becomes an expression or HTML', () => {
  const titles = [
    ['{red} against {blue}', 'Ann against {1 + 1} &#x3C;Bob/> *b*'],
    ['{1 + 1} and {a b} and { *open*', '{1 + 1} and {a b} and { <em>open</em>'],
    ['import x from "y"', 'import x from "y"'],
    ['`{a} <b>` < c', '<code>{a} &#x3C;b></code> &#x3C; c'],
  ];
  for (const draw of [toHtml, mdxToHtml]) {
    const captionOf = title => /<figcaption[^>]*>(.*)<\/figcaption>/.exec(draw(`~~~hexboard title='${title}'\n${GAME}\n~~~`))[1];
    for (const [title, caption] of titles) assert.equal(captionOf(title), caption);
    assert.doesNotMatch(captionOf('<img src=x onerror=f()> <Thing {...props} />'), /</);
  }
});

test('an image with braces is a diagram wherever it stands, and other images stay', () => {
  const cwd = folderWith({ 'my game.sgf': GAME });
  const image = braces => `![The *start*](my%20game.sgf){.hexboard ${braces}}`;
  for (const draw of [toHtml, mdxToHtml]) {
    const drawn = value => draw({ cwd, path: 'page.md', value });
    assert.match(String(drawn(image('alt="a } *b* \\"c\\""'))), /^<figure.*aria-label="a } \*b\* &#x22;c&#x22;".*The <em>start<\/em>/);
    assert.match(String(drawn(`See ${image('upto=1')} and *this*.`)), /^<p>See <span class="hexboard".*<\/span> and <em>this<\/em>\.<\/p>$/);
    assert.match(String(drawn('![Words][game]{.hexboard}\n\n[game]: <my game.sgf>')), /^<figure.*3 by 3.*>Words<\/figcaption><\/figure>$/);
    assert.deepEqual(places(drawn(`> - ${image('\n>   upto=1 colour=red')}`)), ['2:12 unknown-key']);
    assert.match(String(drawn('![a](b.sgf){.hexboard upto=1').messages), /^page.md:1:12: .*close/);
  }
  assert.equal(String(toHtml('![a](b.png){.wide *c*}')), '<p><img src="b.png" alt="a">{.wide <em>c</em>}</p>');
  assert.match(String(toHtml('```js title="hexboard.js"\nsize=2\n```')), /^<pre><code class="language-js">size=2/);
});

test("`strict` fails on the plugin's own warnings too", () => {
  const page = 'A <hexboard size="2"contents="R a1" />';
  assert.throws(() => toHtml(page, { strict: true }), { fatal: true, ruleId: 'bad-tag' });
});
