// .ci/javascript puts this beside the npm package's tests, whose support it uses.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { drawableSources, folderWith, programs, run } from './support.mjs';

const PACKAGES = resolve('typst-packages');
const IMPORT = '#import "@local/hexboard:0.2.0": *\n';

/** Compiles a document that starts with the import, and gives typst's messages and the folder. */
function compile(body, { files, fails, output = 'paper.pdf' } = {}) {
  const cwd = folderWith({ 'paper.typ': IMPORT + body, ...files });
  const { stderr } = run('typst', ['compile', '--package-path', PACKAGES, '--ignore-system-fonts', 'paper.typ', output], { cwd, fails });
  return { stderr, cwd };
}

/** The words of the folder's paper.pdf. */
function textOf(cwd) {
  return String(run('pdftotext', ['paper.pdf', '-'], { cwd }).stdout).replace(/\s+/g, ' ');
}

/** The SVG files that typst was given, which its own SVG holds unchanged. */
function pictures(body, files) {
  const { stdout } = run('typst', ['compile', '--package-path', PACKAGES, '--ignore-system-fonts', '--format=svg', 'paper.typ', '-'], {
    cwd: folderWith({ 'paper.typ': `${IMPORT}#set page(width: auto, height: auto)\n${body}`, ...files }),
  });
  return [...String(stdout).matchAll(/data:image\/svg\+xml;base64,([^"]*)/g)].map(([, data]) => String(Buffer.from(data, 'base64')));
}

test('the pictures are the bytes that the program gives', () => {
  const sources = drawableSources();
  const drawn = pictures('#for source in json("sources.json") { hexboard(source) }', { 'sources.json': JSON.stringify(sources) });
  assert.equal(drawn.length, sources.length);
  for (const [index, source] of sources.entries()) assert.equal(drawn[index], String(programs(source, 'svg')), source);
});

test("options take typst's values", () => {
  const cases = [
    ['cell: 18pt, background: rgb("#ffeedd"), coords: none, width: auto', ['--cell=18pt', '--background=#ffeedd', '--coords=none']],
    ['values: ((1, none), (float.nan, -2.5)), range: (-3, 3), legend: false', ['--values=1 _ / _ -2.5', '--range=-3..3', '--legend=off']],
    ['values: (a1: 53%, b2: 7%), width: 300', ['--values=a1:53% b2:7%', '--width=300']],
    ['theme: "cell = \'#fff3d6\'"', [`--theme=${folderWith({ 'a.toml': 'cell = "#fff3d6"' })}/a.toml`]],
  ];
  const drawn = pictures(cases.map(([options]) => `#hexboard("size=2", ${options})`).join('\n'));
  assert.deepEqual(drawn, cases.map(([, flags]) => String(programs('size=2', 'svg', ...flags))));
});

test('a chain of diagrams can be longer than the passes that typst makes', () => {
  const cells = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3'];
  const chain = cells.map((cell, index) => `#hexboard("contents='R ${cell}'", id: "d${index + 1}", extends: "d${index}")`);
  const drawn = pictures(`#hexboard("size=3 id=d0")\n${chain.join('\n')}`);
  assert.equal(drawn.at(-1), String(programs(`size=3 contents="R ${cells.join(' ')}"`, 'svg')));
});

test('a bad diagram is an error with our message', () => {
  const failure = (body, files) => compile(body, { files, fails: true }).stderr;
  assert.match(failure('\n#hexboard("size=many")'), /`many` is not[^]*help:[^]*paper\.typ:3:1/);
  assert.match(failure('#show: hexboard-fences\n\n```hexboard\nsize=many\n```'), /`many` is not[^]*paper\.typ:4:0/);
  assert.match(failure('#hexboard("extends=later") #hexboard("size=2 id=later")'), /no earlier diagram has the id `later`/);
  assert.match(failure('#hexboard("size=2 contents=\'R z9\'", strict: true)'), /`z9` is off the board/);
  assert.match(failure('#hexboard("size=2", settings: (file: "hexboard.toml"))'), /to open hexboard\.toml, give `read/);
  assert.match(failure('#hexboard(5)'), /a source is a string/);
});

test('a slip is a warning, and the document is made', () => {
  const { stderr } = compile('#hexboard("size=2 id=a contents=\'R z9\'", colour: "red") #hexboard("extends=a contents=\'B y8\'")');
  for (const pattern of [/warning: .*`z9` is off the board/, /warning: .*`y8` is off the board.*, in: extends=a /, /warning: .*`colour`/]) assert.match(stderr, pattern);
});

test('a bad value of an option is a warning, as it is in the source', () => {
  assert.match(compile('#hexboard("size=2", orientation: "sideways")').stderr, /warning: .*`sideways` is not a valid/);
});

test("placeholders are filled in a caption that is content, from a file's bytes too", () => {
  const body = `#outline(target: figure)
    #hexboard(read("game.sgf", encoding: none), id: "game", caption: [_{red}_ against {blue}, {a1}])
    #hexboard("extends=game upto=1", caption: [{red} at move {move} of {event}])`;
  const game = Buffer.from('(;GM[11]CA[ISO-8859-1]SZ[3]PB[Ren\xe9]PW[*Bob* {red}];B[a1];W[b2])', 'latin1');
  const { cwd, stderr } = compile(body, { files: { 'game.sgf': game } });
  const text = textOf(cwd);
  for (const caption of ['René against *Bob* {red}, {a1}', 'René at move 1 of {event}']) {
    assert.equal(text.split(caption).length - 1, 2, `${caption} in ${text}`);
  }
  assert.match(stderr, /warning: .*`\{event\}`/);
  assert.doesNotMatch(stderr, /converge/);
});

const GAMES = `#hexboard("size=5 moves='c3 b4 (d2 c4 e1) c4' steps=on", id: "first", settings: (colors: "black-white"))
  #hexboard("size=3 turn=blue moves='a1 b2'")\n`;

/** The stones that a document's references show, by their text alternatives. */
function stonesIn(body) {
  const stones = pictures(body).map(svg => /<title>([^<]*)/.exec(svg)[1]);
  return stones.filter(alt => !alt.startsWith('Hex board'));
}

test('a reference means the nearest diagram before it, or the one that it names', () => {
  const body = `#hexref("R") ${GAMES} #hexref(1) #hexref("4", of: "first", variation: 2) #hexref(\`1\`, of: <first>)
    #hexboard("extends=first moves=a1") #hexref(4) #hexref("B x", settings: (words: (blue: "Blau")))`;
  assert.deepEqual(stonesIn(body), ['Red', 'Blue 1', 'White 4', 'Black 1', 'Blue 4', 'Blau x']);
  assert.equal(compile(body).stderr, '');
});

test('a stale reference is a warning and stays text, or is an error under `strict`', () => {
  const { stderr, cwd } = compile(`#hexref(1) ${GAMES} See #hexref("a1--a3"), #hexref(14), #hexref("*z9*") and #hexref(2, of: "last").`);
  assert.match(textOf(cwd), /See a1--a3, 14, \*z9\* and 2\./);
  for (const pattern of [/no diagram stands before/, /has no move 14.*, in: 14/, /`last`/]) assert.match(stderr, pattern);
  assert.doesNotMatch(stderr, /converge/);

  const strict = move => `#hexboard("size=2 moves=a1", settings: (strict: true)) #hexref(${move})`;
  assert.equal(compile(strict(1)).stderr, '');
  assert.match(compile(strict(2), { fails: true }).stderr, /error: .*has no move 2/);
  assert.match(compile('#hexref(2.5)', { fails: true }).stderr, /a reference is a string or a number/);
});

test('a stone does not spread the lines, at any size', () => {
  const body = `#for size in (8pt, 11pt, 24pt) {
    set text(size)
    context assert.eq(measure[A #hexref("B 4") \\ B #hexref("R")].height, measure[A \\ B].height)
  }`;
  assert.equal(compile(body).stderr, '');
});

test('inline figures make a row, whatever gives their captions', () => {
  const body = `#set page(width: 35cm, height: 30cm)
    #show: hexboard-fences
    #hexboard("size=2", float: "inline", id: "a", caption: [A caption that is long enough to wrap])
    #hexboard("size=2 float=inline id=b caption=Two")
    #hexboard("extends=a float=inline id=c", caption: [Three])
    #hexboard("size=2", float: "inline", id: "d", width: 10%, caption: [Four])
    \`\`\`hexboard
    extends=a float=inline id=e caption=Five
    \`\`\`

    \`\`\`hexboard
    size=2 float=inline id=f caption=Six
    \`\`\`

    See @a, @b, @c, @d and @e.
    #context {
      let places = (<a>, <b>, <c>, <d>, <e>, <f>).map(name => locate(name).position())
      for (one, next) in places.windows(2) { assert(next.x > one.x + 2cm and calc.abs(next.y - one.y) < 5mm, message: repr(places)) }
    }`;
  const { cwd, stderr } = compile(body);
  assert.equal(stderr, '');
  assert.match(textOf(cwd), /See Figure 1, Figure 2, Figure 3, Figure 4 and Figure 5\./);
});

test('a `cell` that does not fit is a warning, or an error under `strict`', () => {
  const on = (diagram, fails) => compile(`#set page(width: 5cm, height: 5cm, margin: 0pt)\n#hexboard(${diagram})`, { fails }).stderr;
  const tooWide = ['"size=9 cell=1cm"', '"size=9", cell: 1cm, float: "inline", caption: [A]', '"size=9", settings: (cell: 1cm)'];
  const tooTall = '"size=1x9 orientation=flat2 cell=8mm"';
  for (const diagram of [...tooWide, tooTall]) assert.match(on(diagram), /warning: .*its cells have \d\d% of the size that `cell` asks for/, diagram);
  for (const diagram of ['"size=2 cell=1cm"', '"size=19"', '"size=9 cell=1cm", width: 100%']) assert.equal(on(diagram), '', diagram);
  assert.match(on('"size=9 cell=1cm", strict: true', true), /error: .*does not fit/);
});

test('a diagram can name no file', () => {
  const files = { 'board.txt': 'size=2' };
  const { stderr } = compile('#hexboard("", file: "board.txt", read: name => read(name))', { files, fails: true });
  assert.match(stderr, /hexboard: .*board\.txt/);
});

test("the sample has typst's own captions and references", () => {
  const cwd = resolve('sites/typst');
  const { stderr } = run('typst', ['compile', '--package-path', PACKAGES, '--ignore-system-fonts', 'paper.typ'], { cwd });
  assert.equal(stderr, '');
  const text = textOf(cwd);
  for (const words of ['Figure 1 joins two stones, and Figure 2 shows', 'as with Figure 3', 'Figure 3: The ziggurat: *not* #markup', 'Figure 5 stands beside Figure 4', 'Figure 7 is the same']) {
    assert.ok(text.includes(words), `${words} in ${text}`);
  }
  run('pdftoppm', ['-png', '-r', '110', 'paper.pdf', join(process.env.SCREENSHOTS, 'typst')], { cwd });
});

test('the package has the licences', () => {
  const names = readdirSync(join(PACKAGES, 'local/hexboard/0.2.0'));
  assert.deepEqual(names.filter(name => name.startsWith('LICENSE')), ['LICENSE-APACHE', 'LICENSE-MIT', 'LICENSE-OFL']);
});
