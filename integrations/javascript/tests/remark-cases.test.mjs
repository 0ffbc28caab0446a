// The table that every host must draw alike. .ci/javascript copies it here from tests/hosts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { mdxToHtml, toHtml } from './remark-support.mjs';
import { folderWith } from './support.mjs';

const { secret, files, cases } = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8'));
const filesOfSite = Object.entries(files).map(([name, text]) => [join('site', name), text]);
const cwd = join(folderWith(Object.fromEntries(filesOfSite)), 'site');

/** `<` stays an entity, since the table's patterns tell text from tags by it. */
function decoded(html) {
  return html.replace(/&#x(?!3C)(\w+);/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
}

/** A board's picture. A reference's stone is none, and the table has it under `holds`. */
const BOARD = /(?<!class="hexboard-reference"[^>]*>)<svg [^>]*aria-label="([^"]*)"/g;

for (const [syntax, draw] of Object.entries({ Markdown: toHtml, MDX: mdxToHtml })) {
  for (const { about, page, boards, notes, problems, holds } of cases) {
    test(`${syntax}: ${about}`, () => {
      const file = draw({ cwd, path: 'page.md', value: `${page.join('\n')}\n` });
      const html = decoded(String(file));
      assert.deepEqual([...html.matchAll(BOARD)].map(([, alt]) => alt), boards);
      assert.equal(html.split('class="hexboard-error"').length - 1, notes);
      assert.deepEqual(file.messages.map(({ line }) => line), problems.map(([line]) => line), String(file.messages));
      for (const [index, [, words]] of problems.entries()) assert.ok(file.messages[index].reason.includes(words), String(file.messages));
      for (const pattern of holds) assert.match(html, new RegExp(pattern));
      assert.ok(!`${html}${file.messages}`.includes(secret));
      assert.ok(!html.includes(cwd), "a page shows no path of the author's machine");
    });
  }
}
