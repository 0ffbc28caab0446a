// Tests of figures whose games have side lines.
import assert from 'node:assert/strict';
import { build, tag } from './pages.mjs';
import { depthOf, lineTo, movesAfter, nodesAfter, randomTree, variationOf } from './random-tree.mjs';
import { eventually } from './reader.mjs';

/** @typedef {import('./reader.mjs').Reader} Reader */
/** @typedef {import('./reader.mjs').Handle} Handle */
/** @typedef {import('./random-tree.mjs').Node} Node */

const SEED = 28;
const BOARD = { size: 6 };
const root = randomTree(SEED, BOARD.size, 20);
const nodes = nodesAfter(root);
assert.ok(nodes.some(node => depthOf(node) > 1) && nodes.some(node => node.move === 'pass') && nodes.some(node => node.comment));
const RANDOM = { ...BOARD, moves: movesAfter(root) };
const randomPage = build('random', `${tag({ ...RANDOM, steps: 'on', upto: 0 })}<p>Below.</p>`);

const LONG_COMMENT = 'This comment is too long for its room. '.repeat(12).trim();
const SHORT = { size: 5, moves: `c3 (a1) b4 d2 (e1? e2 (a5) e3 e4) c4! {${LONG_COMMENT}} b2 (a2) d4` };
// A host's colour for links may be too faint for a button.
const spanPage = build('span', `<style>main a:link { color: #ccc }</style>${tag({ ...SHORT, steps: 'on', span: '3-4' })}`);

const KEYS = { Start: 'Home', 'Previous move': 'ArrowLeft', 'Next move': 'ArrowRight', End: 'End', 'Back to the fork': 'Escape' };

/** Uses a button, or the key that does the same. @type {(reader: Reader, figure: Handle, name: string) => Promise<void>} */
const step = (reader, figure, name) => (reader.means === 'keys' ? reader.type(KEYS[name]) : reader.use(figure, name));

/** @param {Node} node */
function wordsAt(node) {
  if (!node.before) return 'Start';
  const title = `Move ${node.number}: ${node.number % 2 ? 'Red' : 'Blue'} ${node.move === 'pass' ? 'passes' : node.move}`;
  return title + (depthOf(node) ? ' (side line)' : '') + (node.comment ? `\n${node.comment}` : '');
}

/** @param {Reader} reader */
export async function everyNodeShowsItsPosition(reader) {
  const [figure] = await reader.open(randomPage, 1);
  const listed = await figure.$$('.hexboard-moves button');
  assert.equal(listed.length, nodes.length);
  const layout = () => reader.page.evaluate(() => [...document.querySelectorAll('.hexboard-controls, p')].map(element => element.offsetTop));
  const firstLayout = await layout();
  /** @param {Node} node */
  const check = async node => {
    await reader.reads(figure, wordsAt(node));
    const variation = variationOf(node);
    await reader.sees(figure, { ...RANDOM, ...(variation && { variation }), upto: node.number });
    assert.deepEqual(await layout(), firstLayout);
  };
  /** Goes to a node from the one before it. @param {Node} node */
  const enter = async node => {
    if (reader.means === 'keys') {
      // The key takes the choice that was last taken here, which is the one before this.
      await reader.type('ArrowRight');
      if (node !== node.before.next[0]) await reader.type('ArrowDown');
    } else if (node.move === 'pass') {
      await reader.press(listed[nodes.indexOf(node)]);
    } else {
      await reader.pressCell(figure, BOARD, node.move);
    }
  };
  /** @param {Node} node */
  const walk = async node => {
    await check(node);
    const choices = node.next.length > 1 ? node.next.map(next => next.move).filter(move => move !== 'pass') : [];
    await reader.seesMarks('circle[stroke-dasharray]', await reader.pictureOf(figure), BOARD, choices);
    for (const next of node.next) {
      await enter(next);
      await walk(next);
      await step(reader, figure, 'Previous move');
    }
  };

  await reader.audit();
  if (reader.means === 'keys') await reader.tabTo(figure);
  await walk(root);
  await check(root);

  // The end is that of the line last taken, which is the last choice at every fork.
  let last = root;
  while (last.next.length) last = last.next.at(-1);
  await step(reader, figure, 'End');
  await check(last);
  for (const sideLine of lineTo(last).filter(node => node !== node.before.next[0]).reverse()) {
    await step(reader, figure, 'Back to the fork');
    await check(sideLine.before);
  }
  await step(reader, figure, 'Start');
  await check(root);
  if (reader.means !== 'keys') {
    for (const node of nodes.filter(node => depthOf(node) > 1)) {
      await reader.press(listed[nodes.indexOf(node)]);
      await check(node);
    }
  }
  await reader.screenshot('tree');
  await reader.audit();
}

/** @param {Reader} reader */
export async function aSpanLimitsTheStepsAndKeepsItsSideLines(reader) {
  const [figure] = await reader.open(spanPage, 1);
  const listed = await figure.$$eval('.hexboard-moves button', all => all.map(button => button.textContent.replace('\u00a0', '')));
  assert.deepEqual(listed, ['3.d2', '3.e1?', '4.e2', '4.a5', '5.e3', '6.e4', '4.c4!']);
  await reader.sees(figure, { ...SHORT, upto: 4 });
  if (reader.means === 'keys') await reader.tabTo(figure);
  for (const [name, upto] of [['Next move', 4], ['Start', 2], ['Previous move', 2], ['End', 4], ['Start', 2]]) {
    await step(reader, figure, name);
    await reader.sees(figure, { ...SHORT, upto });
  }
  if (reader.means === 'keys') for (const key of ['ArrowRight', 'ArrowUp']) await reader.type(key);
  else await reader.pressCell(figure, { size: 5 }, 'e1');
  await reader.reads(figure, 'Move 3: Red e1? (side line)');
  await step(reader, figure, 'End');
  await reader.sees(figure, { ...SHORT, variation: '1.2', upto: 6 });
}

/** It runs in the page. @param {Element} figure */
function showsNewestStone(figure) {
  const { x, y, width, height } = figure.querySelector('circle[fill=none]').getBoundingClientRect();
  return figure.querySelector('svg').contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** @param {Reader} reader */
export async function theMenuGivesTheGameAndEnlargesTheBoard(reader) {
  const [figure] = await reader.open(spanPage, 1);
  await reader.use(figure, 'More');
  const addressOf = async name => (await reader.control(figure, name)).evaluate(link => link.href);
  assert.equal(await addressOf('Open in HexWorld'), 'https://hexworld.org/board/#5x5c1,c3b4d2c4');
  assert.match(await (await fetch(await addressOf('Save SGF'))).text(), /\(;B\[e1\]BM\[1\]/);
  assert.equal(await (await reader.control(figure, 'Save SGF')).evaluate(link => link.download), 'game.sgf');

  const width = () => figure.$eval('svg', svg => svg.getBoundingClientRect().width);
  const usualWidth = await width();
  await reader.use(figure, 'Enlarge the board');
  assert.ok(await width() > 1.8 * usualWidth);
  await reader.screenshot('enlarged');
  await reader.audit();
  if (reader.means === 'keys') {
    // What has too little room must scroll by the keys that otherwise choose a move.
    for (const pane of await figure.$$('.hexboard-board, .hexboard-status')) {
      const scrolled = () => pane.evaluate(element => element.scrollTop);
      const before = await scrolled();
      await reader.tabTo(pane);
      await reader.type('ArrowDown');
      await eventually(async () => assert.ok(await scrolled() > before));
    }
  }
  await reader.use(figure, 'Close the menu');
  for (const name of ['Previous move', 'Start', 'End']) {
    await reader.use(figure, name);
    await eventually(async () => assert.ok(await figure.evaluate(showsNewestStone), name));
  }
  await reader.use(figure, 'More');
  await reader.use(figure, 'Enlarge the board');
  assert.equal(await width(), usualWidth);
}
