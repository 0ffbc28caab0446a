// A reader who has only a pointer, only a finger or only keys, and what that reader sees.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { requireTool } from './browsers.mjs';
import { render } from './pages.mjs';
import { assertSameShapes, hasShape, shapesOf } from './shapes.mjs';

/** @typedef {import('puppeteer-core').ElementHandle} Handle */
/** @typedef {import('./pages.mjs').Options} Options */
/** @typedef {'pointer' | 'touch' | 'keys'} Means */

const [, screenshots] = process.argv.slice(2);
const MILLISECONDS_OF_PATIENCE = 20_000;
const MOST_TAB_STOPS = 60;

/** Repeats a check until it holds, so that a busy machine only makes it slower. @param {() => Promise<void>} check */
export async function eventually(check) {
  const deadline = Date.now() + MILLISECONDS_OF_PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}

export class Reader {
  /**
   * @param {import('puppeteer-core').Page} page
   * @param {Means} means
   * @param {string} browserName
   */
  constructor(page, means, browserName) {
    this.page = page;
    this.means = means;
    this.browserName = browserName;
    /** The shapes of each SVG file that has been measured. */
    this.measured = new Map();
    /** Each figure's picture. Asking the browser every time would be slow. */
    this.pictures = new Map();
  }

  /** @type {(figure: Handle) => Promise<Handle>} */
  pictureOf(figure) {
    if (!this.pictures.has(figure)) this.pictures.set(figure, figure.$('svg'));
    return this.pictures.get(figure);
  }

  /** Gives the page's figures with steps, once it has that many. @type {(address: string, count: number) => Promise<Handle[]>} */
  async open(address, count) {
    await this.page.goto(address, { timeout: 0 });
    await this.page.evaluate(() => {
      window.inputs = [];
      for (const type of ['click', 'keyup']) addEventListener(type, () => window.inputs.push(type), true);
    });
    await eventually(async () => assert.equal((await this.page.$$('.hexboard-stepper')).length, count));
    return this.page.$$('.hexboard-stepper');
  }

  /** Waits until the page has had the input, so that a test can also tell that nothing came of it. @param {() => Promise<void>} input */
  async give(input) {
    await input();
    await eventually(async () => assert.ok(await this.page.evaluate(() => window.inputs.splice(0).length), 'The page got no input.'));
  }

  /** @param {string} key */
  type(key) {
    return this.give(() => this.page.keyboard.press(key));
  }

  /** @param {Handle} target */
  async tabTo(target) {
    const way = () => target.evaluate(element => {
      if (element === document.activeElement) return 'here';
      return element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? 'back' : 'on';
    });
    for (let stops = 0, now = await way(); now !== 'here'; stops++, now = await way()) {
      assert.ok(stops < MOST_TAB_STOPS, 'The Tab key does not reach the element.');
      if (now === 'back') await this.page.keyboard.down('Shift');
      await this.type('Tab');
      if (now === 'back') await this.give(() => this.page.keyboard.up('Shift'));
    }
  }

  /** Scrolls to an element, and gives its middle or another point, in widths of it. @type {(target: Handle, point?: number[]) => Promise<number[]>} */
  scrollTo(target, point) {
    return target.evaluate((element, point) => {
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return point ? [x + point[0] * width, y + point[1] * width] : [x + width / 2, y + height / 2];
    }, point);
  }

  /** @type {(target: Handle, point?: number[]) => Promise<void>} */
  async press(target, point) {
    if (this.means === 'keys') {
      await this.tabTo(target);
      return this.type('Enter');
    }
    const [x, y] = await this.scrollTo(target, point);
    return this.give(() => (this.means === 'touch' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y)));
  }

  /** The figure's button or link that has this name. @type {(figure: Handle, name: string) => Promise<Handle>} */
  async control(figure, name) {
    const found = await figure.evaluateHandle((element, name) =>
      [...element.querySelectorAll('button, a')].find(control => (control.ariaLabel ?? control.textContent) === name), name);
    assert.ok(found.asElement(), `The figure has no control "${name}".`);
    return found;
  }

  /** @type {(figure: Handle, name: string) => Promise<void>} */
  async use(figure, name) {
    await this.press(await this.control(figure, name));
  }

  /** @param {Options} options */
  async shapesFor(options) {
    const svg = render(options);
    if (!this.measured.has(svg)) this.measured.set(svg, await this.page.evaluate(shapesOf, svg));
    return this.measured.get(svg);
  }

  /** Where `hexboard render` draws a stone on that cell of an empty board, in widths of the picture. @type {(board: Options, cell: string) => Promise<number[]>} */
  async centreOf(board, cell) {
    const empty = await this.shapesFor(board);
    const added = (await this.shapesFor({ ...board, contents: `R ${cell}` })).filter(shape => !hasShape(empty, shape));
    assert.equal(added.length, 1);
    const [x, y, width, height] = added[0].box;
    return [x + width / 2, y + height / 2];
  }

  /** @type {(figure: Handle, board: Options, cell: string) => Promise<void>} */
  async pressCell(figure, board, cell) {
    await this.press(await this.pictureOf(figure), await this.centreOf(board, cell));
  }

  /** Checks the words under the board. @type {(figure: Handle, words: string) => Promise<void>} */
  reads(figure, words) {
    const status = () => figure.evaluate(element => element.querySelector('[role=status]').textContent.trim());
    return eventually(async () => assert.equal(await status(), words));
  }

  /** Checks that the figure draws what `hexboard render` does. @type {(figure: Handle, options: Options) => Promise<void>} */
  async sees(figure, options) {
    const svg = await this.pictureOf(figure);
    assertSameShapes(await svg.evaluate(shapesOf), await this.shapesFor(options), JSON.stringify(options));
  }

  /** Checks that these marks lie on just these cells of a picture. @type {(marks: string, picture: Handle, board: Options, cells: string[]) => Promise<void>} */
  async seesMarks(marks, picture, board, cells) {
    const expected = [];
    for (const cell of cells) expected.push(await this.centreOf(board, cell));
    await eventually(async () => {
      const [width, centres] = await picture.evaluate((element, marks) => {
        const frame = element.getBoundingClientRect();
        const boxes = [...document.querySelectorAll(marks)].map(mark => mark.getBoundingClientRect()).filter(box => box.width > 0);
        return [frame.width, boxes.map(box => [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y])];
      }, marks);
      assert.equal(centres.length, cells.length, `${marks} should be on [${cells}]`);
      expected.forEach(([x, y], at) => {
        const isThere = centres.some(centre => Math.hypot(centre[0] - x * width, centre[1] - y * width) < 1);
        assert.ok(isThere, `${cells[at]} is at ${x * width},${y * width}, but the marks are at ${centres.join(' ')}`);
      });
    });
  }

  /** Checks that axe-core finds nothing serious or critical. */
  async audit() {
    if (!await this.page.evaluate(() => 'axe' in window)) await this.page.addScriptTag({ path: requireTool.resolve('axe-core/axe.min.js') });
    const faults = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
      const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      return grave.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
    });
    assert.deepEqual(faults, []);
  }

  /** @param {string} name */
  async screenshot(name) {
    await this.page.screenshot({ path: join(screenshots, `${name}-${this.browserName}-${this.means}.png`) });
  }
}

/**
 * Runs each test for each kind of reader. The one who touches has a phone.
 * @type {(browser: import('./browsers.mjs').Browser, browserName: string, tests: ((reader: Reader) => Promise<void>)[]) => Promise<void>}
 */
export async function asEachReader(browser, browserName, tests) {
  for (const means of ['pointer', 'touch', 'keys']) {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', error => errors.push(error));
    await page.setViewport(means === 'touch' ? { width: 360, height: 640, hasTouch: true } : { width: 800, height: 700 });
    const reader = new Reader(page, means, browserName);
    for (const test of tests) {
      try {
        await test(reader);
        assert.deepEqual(errors, []);
      } catch (cause) {
        await reader.screenshot('failure');
        throw new Error(`${test.name} failed by ${means}.`, { cause });
      }
    }
    await page.close();
  }
}
