// The files that the remark plugin reads, and those that it must not.
import assert from 'node:assert/strict';
import fs, { chownSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, relative } from 'node:path';
import { test } from 'node:test';

import { fence, places, toHtml } from './remark-support.mjs';
import { folderWith } from './support.mjs';

const NOBODY = 65534;
const FOREIGN_SETTINGS = 'images = "links"\nbase = "https://elsewhere.example"';

test('the nearest hexboard.toml is read, with the files that it names', () => {
  const cwd = folderWith({
    'hexboard.toml': 'theme = "dark"',
    'book/hexboard.toml': 'theme = "looks/mine.toml"\n[sources]\nfinal = "game.sgf"',
    'book/looks/mine.toml': 'cell = "#fff3d6"',
    'book/game.sgf': '(;GM[11]SZ[4];B[b2];W[c3])',
    'book/part/page.md': '',
  });
  const page = { cwd, path: 'book/part/page.md', value: fence('extends=final upto=1') };
  assert.match(String(toHtml({ ...page })), /4 by 4.*#fff3d6/);
  assert.match(String(toHtml({ ...page }, { theme: 'cell = "#abcdef"' })), /#abcdef/);
  assert.match(String(toHtml({ ...page }, { images: 'links', base: '/hex' })), /<img src="\/hex\/d\//);
  const withoutFiles = toHtml({ ...page }, { images: 'files' });
  assert.deepEqual(places(withoutFiles), ['1:1 usage']);
  assert.match(String(withoutFiles), /<svg /);
  assert.throws(() => toHtml({ ...page }, { sources: { other: 'lost.sgf' } }), /cannot read lost.sgf: no such file/);
  assert.throws(() => toHtml({ ...page }, { scael: 2 }), /there is no setting `scael`/);
});

test('a hexboard.toml above the repository is not obeyed', () => {
  const folder = folderWith({ 'hexboard.toml': FOREIGN_SETTINGS, 'repository/.git/HEAD': '', 'loose/page.md': '' });
  const drawnIn = name => String(toHtml({ cwd: join(folder, name), path: 'page.md', value: fence('size=2') }));
  assert.match(drawnIn('loose'), /elsewhere\.example/);
  assert.match(drawnIn('repository'), /<svg /);
});

test("nor is another user's", { skip: process.getuid() !== 0 && 'only root can give a file away' }, () => {
  const folder = folderWith({ 'hexboard.toml': FOREIGN_SETTINGS, 'site/page.md': '' });
  chownSync(join(folder, 'hexboard.toml'), NOBODY, NOBODY);
  const file = toHtml({ cwd: join(folder, 'site'), path: 'page.md', value: fence('size=2') }, { strict: true });
  assert.match(String(file), /<svg /);
  assert.match(String(file.messages), /hexboard.toml is passed over, since it is another user's/);
});

test('a fence takes its source from a file inside the root', () => {
  const folder = folderWith({
    'site/game.sgf': Buffer.from('(;GM[11]CA[ISO-8859-1]SZ[4]PB[Ren\xe9];B[b2])', 'latin1'),
    'site/slip.txt': '<hexboard size=2\ncontents="R z9"/>',
    'site/bare.txt': 'size=2\ncontents="R z9"',
    'outside.txt': 'size=2',
  });
  const cwd = join(folder, 'site');
  symlinkSync('../outside.txt', join(cwd, 'link.txt'));
  const draw = (meta, settings) => toHtml({ cwd, path: 'page.md', value: `Text\n\n${fence('', meta)}` }, settings);
  assert.match(String(draw('file=game.sgf caption={red}')), />René</);
  assert.match(String(draw('file=./slip.txt').messages[0]), /^page.md:3:1: slip.txt:2:13: `z9` is off the board/);
  assert.match(String(draw('file=bare.txt').messages[0]), /^page.md:3:1: bare.txt:2:13: this file has a mistake of the kind `off-board`/);

  const refusals = { 'lost.sgf': /no such file/, '../outside.txt': /outside the root/, 'link.txt': /outside the root/, '.': /no file/ };
  for (const [name, message] of Object.entries(refusals)) {
    const file = draw(`file=${name}`);
    assert.match(String(file), /class="hexboard-error"/);
    assert.match(String(file.messages), message);
    assert.throws(() => draw(`file=${name}`, { strict: true }), { line: 3, message });
  }
  assert.match(String(draw('file=../outside.txt', { root: '..' })), /2 by 2/);
});

test('the root is the repository, even where the site is built in a folder of it', () => {
  const folder = folderWith({ '.git/HEAD': '', 'games/final.sgf': '(;GM[11]SZ[4];B[b2])', 'site/docs/page.md': '' });
  const file = toHtml({ cwd: join(folder, 'site'), path: 'docs/page.md', value: '![](../../games/final.sgf){.hexboard}' });
  assert.match(String(file), /4 by 4/);
});

test('a page without a path has the settings, and can name no file', () => {
  const cwd = folderWith({ 'hexboard.toml': 'size = 5', 'game.sgf': '(;GM[11]SZ[4];B[b2])' });
  const file = toHtml({ cwd, value: `${fence('contents="R a1"')}\n${fence('', 'file=game.sgf')}` });
  assert.match(String(file), /5 by 5[^]*class="hexboard-error"/);
  assert.doesNotMatch(String(file), /4 by 4/);
  assert.deepEqual(file.messages.map(({ line }) => line), [5]);
});

test('a file that is refused or passed over is never opened, and the others once', t => {
  const folder = folderWith({
    'hexboard.toml': FOREIGN_SETTINGS,
    'outside.txt': 'size=2',
    'site/.git/HEAD': '',
    'site/.hidden.txt': 'size=2',
    'site/board.txt': 'size=2',
  });
  const value = ['../outside.txt', '.hidden.txt', 'board.txt', './board.txt'].map(name => fence('', `file=${name}`)).join('\n');
  const openSync = t.mock.method(fs, 'openSync');
  syncBuiltinESMExports();
  toHtml({ cwd: join(folder, 'site'), path: 'page.md', value });
  const opened = openSync.mock.calls.map(call => relative(folder, String(call.arguments[0])));
  assert.deepEqual(opened.filter(path => !path.endsWith('.wasm')), ['site/board.txt']);
});
