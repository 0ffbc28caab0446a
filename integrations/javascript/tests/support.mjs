// What the tests share. .ci/javascript runs them in a folder in which the packages are installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, extname, join, resolve } from 'node:path';

import { chromium } from 'playwright-core';

export const ownSources = [
  '<hexboard size="5x5" contents="R 1:c3 B 2:d4 E *:b2 S a1" />',
  'size=11 orientation=diamond theme=dark moves="f6 e7 g5" arrows="a1--c3" guides=dots',
  'shape=y size=6 contents="R [x_1]:a1 B [Ω]:b2" alt="<b> & \'é\'"',
  'values="0.12 0.27 / 0.52 _" palette=viridis',
  '<hex>R2 C3 Vb1 Sa2 Sb2</hex>',
  '(;FF[4]GM[11]SZ[7];B[b2];W[swap-pieces];B[d4];W[d3])',
  'size=3 contents="R b2 z9"',
];

function corpus() {
  const path = process.env.HEXBOARD_CORPUS;
  return path ? readFileSync(path, 'utf8').trim().split('\n').map(line => JSON.parse(line).input) : [];
}

export const allSources = [...ownSources, 'size=10x10000', ...corpus()];

/** The program's complaint, if it refuses the source. */
export function refusalOf(source) {
  const { status, stderr } = spawnSync(process.env.HEXBOARD_PROGRAM, ['render', '-', '--format=svg'], { input: source });
  return status === 0 ? undefined : String(stderr);
}

export function drawableSources() {
  return allSources.filter(source => refusalOf(source) === undefined);
}

/** Gives its output. It must succeed, unless `fails` is set. */
export function run(command, args, { fails = false, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { maxBuffer: 2 ** 28, ...options });
  assert.ifError(error);
  assert.equal(status !== 0, fails, `${command} ended with ${status}\n${stderr.subarray(0, 4000)}\n${stdout.subarray(-2000)}`);
  return { stdout, stderr: String(stderr) };
}

/** The bytes that the program gives. */
export function programs(source, format, ...flags) {
  return run(process.env.HEXBOARD_PROGRAM, ['render', '-', '--format', format, ...flags], { input: source }).stdout;
}

/** A new folder with those files. The packages can be imported from it. */
export function folderWith(files) {
  const folder = mkdtempSync(resolve('case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The path of a host's command. */
export function hostCommand(name) {
  return resolve('../node_modules/.bin', name);
}

/** A plain file server, which does not know WebAssembly's media type. It stops with the test. */
export async function serve(test, folder) {
  const types = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const server = createServer((request, response) => {
    let path = join(folder, new URL(request.url, 'http://localhost').pathname);
    if (existsSync(path) && statSync(path).isDirectory()) path = join(path, 'index.html');
    if (!existsSync(path)) return response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'Content-Type': types[extname(path)] ?? 'application/octet-stream' }).end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A page in Chromium, with the `errors` that it reports and the addresses that it has `fetched`. */
export async function browse(test, address) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  const fetched = [];
  page.on('console', message => ['error', 'warning'].includes(message.type()) && errors.push(message.text()));
  page.on('pageerror', error => errors.push(error.message));
  page.on('request', request => fetched.push(request.url()));
  await page.goto(address);
  return { page, errors, fetched };
}

/** Turns the host's own switch on those pages of a built site, in Chromium and Firefox, and prints them. */
export function assertFiguresFollowTheSwitch(host, folder, ...pages) {
  run('node', [process.env.DARK_PAGES, host, process.env.SCREENSHOTS, folder, ...pages]);
}

export function screenshot(page, name) {
  return page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}
