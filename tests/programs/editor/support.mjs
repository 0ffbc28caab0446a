// Opens the editor in Chromium, and works it as a user does. The tests run from where playwright-core is, with:
//   EDITOR_PAGE      the page's address
//   EDITOR_SERVICE   "yes" if a service answers it, and "no" for the static editor
//   CHROMIUM         the browser
//   SCREENSHOTS      a folder for pictures of the page
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');

export const ADDRESS = process.env.EDITOR_PAGE;
export const HAS_SERVICE = process.env.EDITOR_SERVICE === 'yes';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const REQUESTS = /\/editor\/(view|open|save)$/;
const PATIENCE_MS = 30_000;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Waits until `read` gives `expected`, or matches it. */
export async function until(read, expected) {
  const check = found => (expected instanceof RegExp ? assert.match(found, expected) : assert.deepEqual(found, expected));
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return check(await read());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
    await sleep(25);
  }
}

class Editor {
  constructor(page) {
    this.page = page;
  }

  text() {
    return this.page.inputValue('#source');
  }

  has(text) {
    return until(() => this.text(), text);
  }

  /** By the picture's text alternative. */
  shows(pattern) {
    return until(async () => (await this.page.getAttribute('#board', 'aria-label')) ?? '', pattern);
  }

  says(selector, pattern) {
    return until(async () => ((await this.page.isVisible(selector)) ? this.page.textContent(selector) : ''), pattern);
  }

  pick(tool) {
    return this.page.click(`label:has([name=tool][value=${tool}])`);
  }

  /** Where a cell's centre is in the window. */
  place(name) {
    return this.page.evaluate(async wanted => {
      const board = await import('./editor/board.js');
      board.surface.scrollIntoView({ block: 'nearest' });
      const { at } = board.cells().find(cell => cell.name === wanted);
      const { x, y } = new DOMPoint(...at).matrixTransform(board.surface.getScreenCTM());
      return [x, y];
    }, name);
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...await this.place(name));
  }

  /** In one jump, as a quick hand does. */
  async drag(from, to) {
    await this.page.mouse.move(...await this.place(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...await this.place(to));
    await this.page.mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Over all of the text, or with the key `Control+End` after it. */
  async paste(text, selection = 'Control+a') {
    await this.page.evaluate(pasted => navigator.clipboard.writeText(pasted), text);
    await this.page.focus('#source');
    await this.press(selection, 'Control+v');
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async copy(kind) {
    await this.page.click(`[data-copy=${kind}]`);
    await this.says('#shared', /^Copied/);
    return this.clipboard();
  }

  async save(format) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click(`[data-save=${format}]`)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(file => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    }, { name, bytes: [...Buffer.from(bytes)] });
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  /** Sends each request to `handle`, until the function that this gives is called. */
  async intercept(handle) {
    await this.page.route(REQUESTS, handle);
    return () => this.page.unroute(REQUESTS);
  }

  /** Adds 150 to 400 ms to each request, and counts them. */
  async slowDown() {
    const delays = [400, 150, 300];
    const requests = { count: 0 };
    await this.intercept(async route => {
      await sleep(delays[requests.count++ % delays.length]);
      await route.continue();
    });
    return requests;
  }

  /** No request is answered until the function that this gives is called. */
  async hold() {
    let release;
    const released = new Promise(resolve => { release = resolve; });
    await this.intercept(async route => {
      await released;
      await route.continue();
    });
    return release;
  }
}

/** A test on a page of its own, which opens with `source` if that is given. No error may reach its console. */
export function scenario(name, { source, device = DESKTOP, needsService = false }, steps) {
  test(name, { skip: needsService && !HAS_SERVICE }, async () => {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    context.on('weberror', error => errors.push(error.error().stack));
    context.on('console', message => {
      // The browser logs the requests that a test makes fail.
      const isExpected = needsService && message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isExpected) errors.push(message.text());
    });
    context.on('request', request => {
      const isOwn = /^(data|blob):/.test(request.url()) || new URL(request.url()).origin === new URL(ADDRESS).origin;
      if (!isOwn) errors.push(request.url());
    });
    try {
      const editor = new Editor(await context.newPage());
      await editor.page.goto(source === undefined ? ADDRESS : `${ADDRESS}#${encodeURIComponent(source)}`);
      await editor.shows(/./);
      await steps(editor, editor.page);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}
