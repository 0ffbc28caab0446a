// Links, files and the browser's history.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ADDRESS, HAS_SERVICE, scenario, until } from './support.mjs';

const SMALL = { source: 'size=3 contents="R a1--a3" caption="A short chain"' };
const GAME = { source: '(;SZ[5]PB[First]PW[Second];B[c3]C[Remark];W[b4];B[e5])' };

scenario("our links, their Markdown and the editor's address can be pasted", SMALL, async (editor, page) => {
  const texts = [page.url(), await editor.copy('link'), `https://example.org/hex/${new URL(page.url()).hash}`];
  if (HAS_SERVICE) texts.push(await editor.copy('markdown'));
  else assert.ok(await page.isHidden('[data-copy=markdown]'));
  for (const text of texts) {
    await editor.paste('https://hexworld.org/board/#5r9c1,b1:sc3d4');
    await editor.shows(/Red: c3\. Blue: a2, d4\./);
    await editor.paste(text);
    await editor.shows(/3 by 3/);
    await editor.click('c1');
    await editor.has(/contents="R a1--a3 c1"/);
  }
});

scenario('a link to a game holds only its picture', GAME, async (editor, page) => {
  await page.click('#back');
  const link = await editor.copy('link');
  assert.ok(link.startsWith(ADDRESS));
  await editor.paste(link);
  await until(() => page.title(), 'Hex 5x5 · hexboard');
  await editor.click('a1');
  await editor.shows(/Red: a1, c3\. Blue: b4\./);
  assert.doesNotMatch(await editor.text(), /First|Second|Remark|e5/);
});

scenario('the links open at the service', { ...GAME, needsService: true }, async (editor, page) => {
  const link = await editor.copy('link');
  assert.equal((await fetch(link)).headers.get('content-type'), 'image/png');
  assert.equal(await editor.copy('markdown'), `![Hex board, 5 by 5. Red: c3, e5. Blue: b4. Last move: e5.](${link})`);
  await page.goto(await editor.copy('page'));
  await page.waitForSelector('figure .hexboard-stepper');
  assert.match((await fetch(ADDRESS)).headers.get('content-security-policy'), /script-src 'self';/);
});

scenario('files are named after the diagram, and an SVG or a PNG opens again', GAME, async (editor, page) => {
  assert.equal(await page.title(), 'First v Second · hexboard');
  const files = {};
  for (const [format, start] of Object.entries({ svg: /^<svg/, png: /^.PNG/, pdf: /^%PDF/, gif: /^GIF8/, html: /^<!DOCTYPE/ })) {
    const { name, path } = await editor.save(format);
    assert.equal(name, `first-v-second.${format}`);
    files[format] = readFileSync(path);
    assert.match(files[format].toString('latin1'), start);
  }
  for (const format of ['svg', 'png']) {
    await page.fill('#source', 'size=2');
    await editor.shows(/2 by 2/);
    await editor.drop(`saved.${format}`, files[format]);
    await editor.shows(/Red: c3, e5\. Blue: b4\./);
  }
  const text = await editor.text();
  for (const format of ['gif', 'pdf']) {
    await editor.drop(`saved.${format}`, files[format]);
    await editor.says('#notice', new RegExp(`^saved.${format} was not opened: this is a picture`));
  }
  assert.equal(await editor.text(), text);
});

scenario('Back returns to what an example or a file replaced', SMALL, async (editor, page) => {
  await editor.click('c3');
  await editor.shows(/c3/);
  await page.selectOption('#examples', 'An empty board');
  await editor.shows(/11 by 11/);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#open')]);
  await chooser.setFiles({ name: 'old.txt', mimeType: 'text/plain', buffer: Buffer.from('\ufeff<hex>R2 C2\r\nVb2</hex>', 'utf16le') });
  await editor.shows(/2 by 2\. Red: b2/);
  await page.goBack();
  await editor.shows(/11 by 11/);
  await page.goBack();
  await editor.has(/a1--a3 c3/);
  await page.goForward();
  await page.goForward();
  await editor.shows(/2 by 2/);
});

scenario('Back from a bookmark is the first screen', {}, async (editor, page) => {
  const first = await editor.text();
  await page.goto(`${ADDRESS}#size%3D2`);
  await editor.shows(/2 by 2/);
  await page.goBack();
  await editor.has(first);
  await editor.shows(/7 by 7/);
  assert.equal(await page.textContent('#problems'), '');
});

scenario('a game pasted below the example is shown, and either can be chosen', {}, async (editor, page) => {
  await editor.paste('\nhttps://hexworld.org/board/#5c1,c3d4', 'Control+End');
  await editor.shows(/5 by 5/);
  await editor.says('#diagram', '1 of 2: a tag on line 12 of 2: a game on line 6');
  await editor.click('a1');
  await until(() => page.url(), /diagram=2#.*R%20a1/);
  await page.reload();
  await editor.shows(/5 by 5\. Red: a1, c3/);
  assert.match(await editor.copy('tag'), /size="5x5"/);
  await page.selectOption('#diagram', { index: 0 });
  await editor.shows(/7 by 7/);
});
