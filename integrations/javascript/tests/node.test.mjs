import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { HexboardError, render, toPng, toSvg } from 'hexboard';

import { allSources, folderWith, hostCommand, ownSources, programs, refusalOf, run } from './support.mjs';

const PACKAGE = 'node_modules/hexboard';
const stillDraws = () => assert.equal(toSvg('size=2').data, String(programs('size=2', 'svg')));

test('SVG and PNG are the bytes that the program gives', () => {
  for (const source of allSources) {
    const refusal = refusalOf(source);
    if (refusal) {
      assert.throws(() => toSvg(source), error => refusal.includes(error.message), source);
      continue;
    }
    assert.equal(toSvg(source).data, String(programs(source, 'svg')), source);
    assert.ok(programs(source, 'png').equals(toPng(source).data), source);
  }
});

test('so is every other format', () => {
  for (const source of ownSources) {
    for (const format of ['pdf', 'gif', 'json', 'tag', 'text', 'html']) {
      const { data } = render(source, format);
      assert.equal(typeof data === 'string', !['pdf', 'gif'].includes(format));
      // A warning in JSON names its source, which the program has had on standard input.
      const own = format === 'json' ? data.replaceAll('"file":"<input>"', '"file":"<stdin>"') : data;
      assert.ok(programs(source, format).equals(Buffer.from(own)), `${format} of ${source}`);
    }
  }
});

test('a tree is written as SGF, and its line as a HexWorld link', () => {
  const source = 'size=5 moves="c3 b4 (d2? {Too far.} c4) c4!"';
  for (const format of ['sgf', 'hexworld']) {
    assert.equal(render(source, format, { variation: 2 }).data, String(programs(source, format, '--variation=2')));
  }
});

test('a picture has its size and its warnings', () => {
  const { data, width, height, warnings } = toPng('size=3\ncontents="R z9"', { width: 200 });
  const header = new DataView(data.buffer);
  assert.deepEqual([width, height], [200, header.getUint32(20)]);
  assert.equal(data.buffer.byteLength, data.length);
  assert.deepEqual(warnings.map(({ code, line, column }) => [code, line, column]), [['off-board', 2, 13]]);
});

test('options take JavaScript values', () => {
  const game = '(;GM[11]SZ[5];B[b2];W[c3];B[d4])';
  const cases = [
    [game, { upto: 2, lastMove: true, numbersFrom: 2, scale: 0.5, alt: undefined }, ['--upto=2', '--last-move=on', '--numbers-from=2', '--scale=0.5']],
    ['size=2', { values: [[1, null], Float64Array.of(NaN, -2.5)], legend: false }, ['--values=1 _ / _ -2.5', '--legend=off']],
    ['size=2', { values: { a1: 1e-7, b2: '53%', a2: null }, range: [-1, 60] }, ['--values=a1:1e-7 b2:53%', '--range=-1..60']],
    ['size=3', { contents: ['R', 'a1', 'b2'], coords: ['top'], theme: 'print' }, ['--contents=R a1 b2', '--coords=top', '--theme=print']],
    [game, { span: '1-2', turn: true }, ['--span=1-2', '--turn=on']],
    ['size=3 moves="a1 b2"', { turn: 'blue', bare: true }, ['--turn=blue', '--bare=on']],
    ['size=2x130', { maxSide: 130 }, ['--max-side=130']],
  ];
  for (const [source, options, flags] of cases) {
    assert.equal(toSvg(source, options).data, String(programs(source, 'svg', ...flags)), String(flags));
  }
});

test('a theme is given as text, and its font as bytes', () => {
  const font = readFileSync(process.env.HEXBOARD_FONT);
  const theme = 'cell = "#fff3d6"\n';
  const folder = folderWith({ 'theme.toml': `${theme}font = "font.otf"`, 'font.otf': font });
  assert.equal(toSvg('size=2', { theme, font }).data, String(programs('size=2', 'svg', `--theme=${folder}/theme.toml`)));
  assert.throws(() => toSvg('size=2', { theme: 'font = "font.otf"' }), { file: '<theme>', hint: /the option `font`/ });
  assert.throws(() => toSvg('size=2', { font: new Uint8Array() }), HexboardError);
  assert.throws(() => toSvg('size=2', { theme: `${folder}/theme.toml` }), { code: 'bad-value' });
});

test('a bad diagram throws, with its place and a hint', () => {
  assert.throws(() => toSvg('<hexboard\n  size="many"/>'), error => {
    assert.ok(error instanceof HexboardError && error instanceof Error);
    assert.match(error.message, /`many`/);
    assert.deepEqual([error.name, typeof error.hint, error.line, error.column], ['HexboardError', 'string', 2, 9]);
    return true;
  });
  assert.throws(() => toSvg('size=2', { colour: 'red-blue' }), { hint: /`colors`/ });
  assert.throws(() => toSvg('size=200'), { code: 'limit', hint: 'the option `maxSide` raises this limit' });
  assert.throws(() => toSvg('size=2', { maxSide: -1 }), { code: 'bad-value' });
  assert.throws(() => render('size=2', 'jpeg'), { message: '`jpeg` is not a format' });
  assert.throws(() => toSvg('size=2 contents="R y9 z9"', { strict: true }), error => error.related.length === 1);
});

test('a wrong type is a TypeError', () => {
  const circular = [];
  circular.push(circular);
  const options = [null, 'dark', [], { size: {} }, { size: Symbol() }, { alt: () => '' }, { values: [1] }, { values: circular }, { font: 'a.otf' }];
  for (const wrong of options) assert.throws(() => toSvg('size=2', wrong), TypeError);
  for (const wrong of [undefined, null, 5, Buffer.from('size=2')]) assert.throws(() => toSvg(wrong), TypeError);
  assert.throws(() => render('size=2', { format: 'svg' }), TypeError);
});

test('text stays text', () => {
  const { data } = render('size=2', 'html', { caption: '<script>x()</script>', alt: '"><img src=x>' });
  assert.doesNotMatch(data, /<script>x|<img/);
  assert.match(toSvg('size=2 alt="a\ud800"').data, /a\ufffd/);
  assert.match(toSvg('size=2', { alt: 'a\udc00' }).data, /a\ufffd/);
});

test('deep nesting is refused or drawn', () => {
  const depth = 100_000;
  assert.throws(() => toSvg(`size=2 contents="R ${'('.repeat(depth)}a1"`, { strict: true }), { message: /nested|parenthes/ });
  assert.ok(toSvg(`(;GM[11]SZ[2]${'(;'.repeat(depth)}${')'.repeat(depth + 1)}`).width > 0);
  assert.throws(() => toSvg('size=2', { theme: `cell = ${'['.repeat(depth)}` }), { file: '<theme>' });
  stillDraws();
});

test('running out of memory throws, and the next diagram is drawn', () => {
  const script = `
    import { toSvg } from 'hexboard';
    for (const source of ['size=2000', 'size=2000', 'size=2']) {
      try { console.log(toSvg(source, { maxSide: 2000 }).width > 0); } catch (error) { console.log(error.name, error.code); }
    }`;
  const { stdout } = run('node', ['--wasm-max-mem-pages=256', '--input-type=module', '--eval', script]);
  assert.equal(String(stdout), 'HexboardError stopped\nHexboardError stopped\ntrue\n');
});

test('the types fit a TypeScript program', () => {
  const program = `
    import { HexboardError, readGame, render, toPng, type Move, type Options } from 'hexboard';
    import { toSvg } from 'hexboard/svg';
    import remarkHexboard from 'hexboard/remark';
    import { remark } from 'remark';
    const options: Options = { lastMove: true, values: [[1, null], new Float32Array(2)], range: [0, 1] };
    const svg: string = toSvg('size=2', options).data;
    const json: string = render('size=2', 'json').data;
    const link: string = render('5,c3b4', 'hexworld', { span: '1-2', turn: 'blue', bare: true }).data;
    const choice: Move | null | undefined = readGame(link)?.withVariation([2]).forks[0].choices[1];
    new Blob([toPng('size=2').data, render('size=2', 'pdf').data, svg, json]);
    try { remark().use(remarkHexboard, { scale: 2 }); } catch (error) { if (error instanceof HexboardError) error.line?.toFixed(); }
    // @ts-expect-error
    toSvg('size=2', { colour: 'red' });`;
  const cwd = folderWith({ 'program.mts': program });
  run(hostCommand('tsc'), ['--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022', '--types', 'node', 'program.mts'], { cwd });
});

test('the package and its editor have the licences', () => {
  for (const folder of [PACKAGE, `${PACKAGE}/editor`]) {
    assert.deepEqual(readdirSync(folder).filter(name => name.startsWith('LICENSE')), ['LICENSE-APACHE', 'LICENSE-MIT', 'LICENSE-OFL']);
  }
});

test('the small module does not grow unnoticed', () => {
  const { length } = gzipSync(readFileSync(`${PACKAGE}/hexboard-svg.wasm`), { level: 9 });
  assert.ok(length <= 625_000, `${length} bytes`);
});
