// Uses the script `auto.js` in Chromium and Firefox, from a plain file server with a strict Content Security Policy.
// usage: node auto.mjs PACKAGE PROGRAM SCREENSHOTS, from where puppeteer-core is. HEXBOARD_CORPUS can name real tags.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { inEachBrowser } from './browsers.mjs';

const [packageFolder, program, screenshots] = process.argv.slice(2);
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
const MOST_GZIPPED_BYTES = 600_000;
const SAMPLES = [
  '<div><hexboard id="start" size="5" contents="R c3 S area(a1,a3,c1)" caption="A &lt;b&gt;start &amp; more" /></div>',
  '<p>Words <hexboard extends="start" moves="B b4 d2" float="inline" /> go on, to <hexref>d2</hexref> and <hexref>1</hexref>.</p>',
  '<div><hex>R2 C3 Vb1</hex></div>',
  '<div><hexboard size=3 colors=black-white/></div>',
  '<div><hexboard upto="1">(;SZ[3];B[a1]C[1 &lt; 2];W[b2])</hexboard></div>',
  '<div><hexboard size="2" contents="R z9 a1" heading="Ünï" /></div>',
];
const corpus = process.env.HEXBOARD_CORPUS ? readFileSync(process.env.HEXBOARD_CORPUS, 'utf8').trim().split('\n') : [];
const realTags = corpus.map(line => `<div>${JSON.parse(line).input}</div>`);

const pages = new Map();
const server = createServer((request, response) => {
  const file = join(packageFolder, request.url);
  const type = pages.has(request.url) ? 'text/html; charset=utf-8' : file.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
  const body = pages.get(request.url) ?? (existsSync(file) ? readFileSync(file) : undefined);
  fetched.set(request.url, body);
  response.writeHead(body === undefined ? 204 : 200, { 'Content-Type': type, 'Content-Security-Policy': POLICY }).end(body);
});
/** What the server has sent since the last page was opened, by path. */
const fetched = new Map();
await once(server.listen(0, '127.0.0.1'), 'listening');

const script = (settings = '') => `<script type="module" src="auto.js" ${settings}></script>`;
const built = body => execFileSync(program, ['build', '-', '--syntax', 'html'], { input: body, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });

async function open(page, head, body) {
  const path = `/page-${pages.size}.html`;
  pages.set(path, `<!doctype html><html lang="en"><title>Boards</title>${head}<body>${body}`);
  fetched.clear();
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
}

async function waitUntil(page, holds) {
  // Firefox cannot hand back an element.
  for (let tries = 0; !await page.evaluate(`Boolean((${holds})())`); tries++) {
    assert.ok(tries < 1200, `this never held: ${holds}`);
    await new Promise(resolve => setTimeout(resolve, 50));
  }
}
const waitForAll = page => waitUntil(page, () => !document.querySelector('hexboard, hex, hexref, code.language-hexboard, pre.hexboard'));
const labels = page => page.$$eval('.hexboard svg', all => all.map(svg => svg.getAttribute('aria-label')));
const shapes = page => page.$$eval('.hexboard svg', all => all.map(svg => svg.getAttribute('viewBox')));

async function figuresEqualThoseOfBuild(page) {
  const body = [...SAMPLES, ...realTags].join('\n');
  // References start a script that the policy keeps from the built page, so both sides are compared as they were written.
  const expected = built(body).replace(/<script>.*<\/script>/s, '');
  await open(page, '', '');
  const [ours, theirs] = await page.evaluate(async (written, readyMade) => {
    const { drawAll } = await import(new URL('auto.js', location.href));
    const [one, other] = [written, readyMade].map(html => Object.assign(document.createElement('main'), { innerHTML: html }));
    await drawAll(one);
    // A note quotes its tag as the browser has parsed it, and its hint suits its host. Only the message can be the same.
    const resultOf = child => child.querySelector('.hexboard-error')?.firstChild.data.split(' (')[0] ?? child.outerHTML;
    return [one, other].map(main => [...main.children].map(resultOf));
  }, body, expected);
  assert.equal(ours.length, SAMPLES.length + realTags.length);
  ours.forEach((html, index) => assert.equal(html, theirs[index]));
}

async function textStaysWhereItWasWritten(page) {
  const body = '<div id=text>a <hexboard size=2 /> b <em>c</em> <hexboard size="3"/> c3 d4<p>e</p></div><pre>&lt;hexboard size=4/></pre>';
  await open(page, script(), body);
  await waitForAll(page);
  const order = await page.$eval('#text', text => [...text.childNodes].map(node => (node.className === 'hexboard' ? '#' : node.textContent)).join(''));
  assert.equal(order, 'a # b c # c3 d4e');
  assert.deepEqual(await labels(page), ['Hex board, 2 by 2.', 'Hex board, 3 by 3.']);
}

async function slipsCostNoText(page) {
  const body = `<p><hexboard size=2 /> (;SZ[3];B[a1]) is SGF. <hex>R2 C2 <a href="x">A link</a> <hexboard size=3 /> ends it.</p>
    <pre>Before <code class="language-hexboard">size=4</code> between <code class="language-hexboard">size=5</code></pre>
    <pre class="hexboard"><div>size=6</div><div>contents="R a1"</div></pre>
    <hexboard size=128 contents="R 88880:all" />`;
  await open(page, script(), body);
  await waitUntil(page, () => document.querySelector('body > .hexboard-error'));
  assert.deepEqual(await labels(page), [2, 3, 4, 5, 6].map(side => `Hex board, ${side} by ${side}.${side === 6 ? ' Red: a1.' : ''}`));
  assert.match(await page.evaluate(() => document.body.textContent), /is SGF.*R2 C2 A link.*ends it.*Before.*between.*too large to show/s);
}

async function theModuleIsFetchedOnlyForADiagramAndLaterTagsAreDrawn(page) {
  await open(page, script('data-cfasync="false"'), '<p>No board yet.</p>');
  assert.ok(fetched.has('/lib/auto/page.js') && !fetched.has('/hexboard-auto.wasm'));
  assert.equal(await page.$('.hexboard-control'), null);
  const add = async html => {
    await page.evaluate(added => document.body.insertAdjacentHTML('beforeend', added), html);
    await waitForAll(page);
  };
  await add('<pre><code class="language-hexboard">id=game size=3<br>moves="a1 b2" steps=on</code></pre>');
  await waitUntil(page, () => document.querySelector('.hexboard-status')?.textContent === 'Move 2: Blue b2');
  await page.click('[aria-label="Previous move"]');
  // Tabs and long threads take a part of the page out, and put it back later.
  await page.evaluate(async () => {
    const figure = document.querySelector('#game');
    figure.remove();
    await new Promise(resolve => setTimeout(resolve));
    document.body.prepend(figure);
  });
  await add('<pre class="hexboard">extends=game steps=off contents="E x:c3"</pre><hexboard size=200 />');
  assert.match((await labels(page)).at(-1), /Red: 1 at a1.*x at c3/);
  assert.match(await page.$eval('.hexboard-error', note => note.textContent), /size="200"/);
  assert.equal(await page.$eval('.hexboard-status', status => status.textContent), 'Move 1: Red a1');
  await add('<p>Then <hexref of="game">2</hexref>.</p>');
  await waitUntil(page, () => document.querySelector('.hexboard-reference[role=button]'));
  await page.click('.hexboard-reference');
  assert.equal(await page.$eval('.hexboard-status', status => status.textContent), 'Move 2: Blue b2');

  const files = [...fetched].filter(([path, body]) => body && !path.endsWith('.html'));
  const bytes = files.reduce((sum, [, body]) => sum + gzipSync(body, { level: 9 }).length, 0);
  console.log(`The script fetches ${Math.round(bytes / 1000)} kB gzipped.`);
  assert.ok(bytes <= MOST_GZIPPED_BYTES, `the script fetches ${bytes} bytes`);
}

async function theReaderChoosesForTheWholeSite(page, name) {
  const body = '<hexboard size=5 moves="c3 b4" caption="Any way" /><hexboard size=5 orientation=flat caption="Flat" />';
  await open(page, script('data-colors="black-white"'), body);
  await waitUntil(page, () => document.querySelector('.hexboard-control'));
  assert.match((await labels(page))[0], /Black: 1 at c3/);
  const [usual, flat] = await shapes(page);
  await page.click('.hexboard-control >>> summary');
  await page.select('.hexboard-control >>> [name=orientation]', 'diamond');
  await page.select('.hexboard-control >>> [name=colors]', 'red-blue');
  await waitUntil(page, () => /Red/.test(document.querySelector('.hexboard svg').getAttribute('aria-label')));
  await page.screenshot({ path: join(screenshots, `auto-${name}.png`) });
  const chosen = await shapes(page);
  const ratio = box => (box.split(' ')[2] / box.split(' ')[3]).toFixed(1);
  assert.notEqual(ratio(chosen[0]), ratio(usual));
  assert.equal(ratio(chosen[1]), ratio(flat));

  await open(page, script('data-colors="black-white"'), body);
  await waitForAll(page);
  assert.deepEqual(await shapes(page), chosen);
  await open(page, script('data-colors="black-white" data-control="off"'), body);
  await waitForAll(page);
  assert.deepEqual(await shapes(page), [usual, flat]);
  assert.equal(await page.$('.hexboard-control'), null);
}

try {
  await inEachBrowser(async (browser, name) => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', error => errors.push(error.message));
    await figuresEqualThoseOfBuild(page);
    await textStaysWhereItWasWritten(page);
    await slipsCostNoText(page);
    await theModuleIsFetchedOnlyForADiagramAndLaterTagsAreDrawn(page);
    await theReaderChoosesForTheWholeSite(page, name);
    assert.deepEqual(errors, []);
  });
} finally {
  server.close().closeAllConnections();
}
