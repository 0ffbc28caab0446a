// Prints the milliseconds that Chromium takes to show a page: with the script `auto.js`, and with the figures ready-made.
// usage: node browser.mjs FOLDER, from where puppeteer-core is. The folder has tags.html, built.html and the npm package.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

import { launch } from '../tests/programs/browsers.mjs';

const ROUNDS = 11;
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };
const [folder] = process.argv.slice(2);

const server = createServer((request, response) => {
  const file = join(folder, request.url);
  if (!existsSync(file)) return response.writeHead(204).end();
  response.writeHead(200, { 'Content-Type': TYPES[extname(file)], 'Cache-Control': 'max-age=3600' }).end(readFileSync(file));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launch('chromium');
const page = await browser.newPage();
// The clock stops at the frame after the one that first has every figure.
await page.evaluateOnNewDocument(() => {
  window.shown = new Promise(resolve => {
    const look = () => {
      const isDone = document.readyState !== 'loading' && !document.querySelector('hexboard');
      requestAnimationFrame(isDone ? () => resolve(performance.now()) : look);
    };
    look();
  });
});

const times = { 'tags.html': [], 'built.html': [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, list] of Object.entries(times)) {
    await page.goto('about:blank');
    await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
    list.push(await page.evaluate(() => window.shown));
  }
}
console.log(...Object.values(times).map(list => list.sort((one, other) => one - other)[Math.floor(ROUNDS / 2)]));
await browser.close();
server.close().closeAllConnections();
