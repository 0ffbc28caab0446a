import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { createServer } from 'vite';

import { browse, drawableSources, folderWith, hostCommand, programs, run, screenshot, serve } from './support.mjs';

const sources = drawableSources();
const modulesIn = fetched => fetched.filter(address => address.endsWith('.wasm')).map(address => address.split('/').pop());

/** Opens a page that imports `entry` with no bundler, as `hexboard`. */
async function importing(t, entry) {
  const folder = folderWith({ 'index.html': '<!doctype html><title>Hex</title>' });
  const address = await serve(t, '.');
  const browsing = await browse(t, `${address}${folder.split('/').pop()}/`);
  await browsing.page.evaluate(async url => { globalThis.hexboard = await import(url); }, `${address}node_modules/hexboard/${entry}`);
  return browsing;
}

test('a page that needs only SVG fetches only the small module', async t => {
  const { page, errors, fetched } = await importing(t, 'svg.js');
  const drawn = await page.evaluate(all => all.map(source => globalThis.hexboard.toSvg(source).data), sources);
  for (const [index, source] of sources.entries()) assert.equal(drawn[index], String(programs(source, 'svg')), source);
  assert.deepEqual(modulesIn(fetched), ['hexboard-svg.wasm']);

  const thrown = await page.evaluate(() => {
    try {
      globalThis.hexboard.toSvg('size=many');
    } catch (error) {
      return [error instanceof globalThis.hexboard.HexboardError, error.line, error.column];
    }
  });
  assert.deepEqual(thrown, [true, 1, 6]);
  assert.deepEqual(errors, []);
});

test('Chromium gives the PNG that the program gives', async t => {
  const { page, errors, fetched } = await importing(t, 'index.js');
  const drawn = await page.evaluate(all => all.map(source => globalThis.hexboard.toPng(source).data.join()), sources);
  for (const [index, source] of sources.entries()) assert.ok(drawn[index] === programs(source, 'png').join(), source);
  assert.deepEqual(modulesIn(fetched), ['hexboard.wasm']);
  assert.deepEqual(errors, []);
});

for (const [entry, module] of [['hexboard/svg', 'hexboard-svg.wasm'], ['hexboard', 'hexboard.wasm']]) {
  test(`Vite bundles ${entry} with one module`, async t => {
    const cwd = folderWith({
      'index.html': '<!doctype html><title>Hex</title><script type="module" src="main.js"></script>',
      'main.js': `import { toSvg } from '${entry}'; document.body.innerHTML = toSvg('size=3', { alt: 'Drawn' }).data;`,
    });
    run(hostCommand('vite'), ['build'], { cwd });
    const assets = join(cwd, 'dist/assets');
    const sizes = readdirSync(assets).filter(name => name.endsWith('.wasm')).map(name => statSync(join(assets, name)).size);
    assert.deepEqual(sizes, [statSync(`node_modules/hexboard/${module}`).size]);
    const { page, errors } = await browse(t, await serve(t, join(cwd, 'dist')));
    await page.getByRole('img', { name: 'Drawn' }).waitFor();
    assert.deepEqual(errors, []);
  });
}

test("Vite's development server draws", async t => {
  const root = folderWith({
    'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    'main.js': "import { toSvg } from 'hexboard/svg'; document.body.innerHTML = toSvg('size=3', { alt: 'Drawn' }).data;",
  });
  const server = await createServer({ root, optimizeDeps: { exclude: ['hexboard'] }, server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  await server.listen();
  const { page, errors } = await browse(t, server.resolvedUrls.local[0]);
  await page.getByRole('img', { name: 'Drawn' }).waitFor();
  assert.deepEqual(errors, []);
});

test('the static editor draws and saves from a plain file server', async t => {
  const address = `${await serve(t, 'node_modules/hexboard')}editor/`;
  const { page, errors, fetched } = await browse(t, address);
  await page.locator('#board[aria-label^="Hex board"]').waitFor();
  const source = '<hexboard size="3" contents="R b2 z9"/>';
  await page.fill('#source', source);
  await page.locator('#problems').getByText('off the board').waitFor();
  await screenshot(page, 'static-editor');

  const saving = page.waitForEvent('download');
  await page.click('[data-save=png]');
  const saved = readFileSync(await (await saving).path());
  // The editor adds the source, just before the chunk that ends the file.
  const END_CHUNK_BYTES = 12;
  const drawn = programs(source, 'png').subarray(0, -END_CHUNK_BYTES);
  assert.ok(drawn.equals(saved.subarray(0, drawn.length)));
  assert.deepEqual(fetched.filter(url => url.startsWith('http') && !url.startsWith(address)), []);
  assert.deepEqual(errors, []);
});
