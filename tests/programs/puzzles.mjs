// Tests of puzzles.
import assert from 'node:assert/strict';
import { build, tag } from './pages.mjs';

/** @typedef {import('./reader.mjs').Reader} Reader */
/** @typedef {import('./reader.mjs').Handle} Handle */

const BOARD = { size: 4, turn: 'on' };
// The first move is marked bad, so that nothing passes by taking the first.
const PUZZLE = { ...BOARD, contents: 'R b2 B c2', moves: 'a3? {Slow.} (b3! {Right.} a4 (b4 a4) b4) (other b3 {Cut.}) b3' };
const page = build('puzzle', tag({ ...PUZZLE, steps: 'puzzle' }));
/** The number of moves in each variation. Nobody is to play at its end. */
const LENGTHS = { 1: 2, 2: 3, 2.2: 3, 3: 2 };
const RINGS = 'circle[fill=none]';

/** Moves the keys' ring to a cell, by the name that the figure reads out. @type {(reader: Reader, figure: Handle, cell: string) => Promise<void>} */
async function steerTo(reader, figure, cell) {
  await reader.tabTo(figure);
  let key = 'ArrowLeft';
  for (let presses = 0; presses < 2 * BOARD.size; presses++) {
    await reader.type(key);
    const here = await figure.evaluate(element => element.querySelector('strong').textContent.slice(-2));
    if (here === cell) return reader.seesMarks(`${RINGS}[data-cell=${cell}]`, await reader.pictureOf(figure), BOARD, [cell]);
    if (here[1] === cell[1]) key = here < cell ? 'ArrowRight' : 'ArrowLeft';
    else key = here[1] < cell[1] ? 'ArrowDown' : 'ArrowUp';
  }
  assert.fail(`The keys do not reach ${cell}.`);
}

/** @type {(reader: Reader, figure: Handle, cell: string) => Promise<void>} */
async function play(reader, figure, cell) {
  if (reader.means !== 'keys') return reader.pressCell(figure, BOARD, cell);
  await steerTo(reader, figure, cell);
  return reader.type('Enter');
}

/** @param {Reader} reader */
export async function eachTryGetsItsVerdict(reader) {
  const [figure] = await reader.open(page, 1);
  const svg = await reader.pictureOf(figure);
  /** @type {(words: string, variation: string, upto: number) => Promise<void>} */
  const check = async (words, variation, upto) => {
    await reader.reads(figure, words);
    await reader.sees(figure, { ...PUZZLE, variation, upto, turn: upto < LENGTHS[variation] ? 'on' : 'off' });
  };
  const seesWrongStones = cells => reader.seesMarks('circle:not([fill=none])', svg, BOARD, cells);

  await check('Red to play.', '1', 0);
  const told = await reader.page.$eval('.hexboard', all => [all.textContent, ...[...all.querySelectorAll('[aria-label]')].map(part => part.ariaLabel)]);
  assert.doesNotMatch(told.join(' '), /b3|Right|Slow|Cut/);
  await reader.audit();

  // An occupied cell is no try.
  await play(reader, figure, 'c2');
  await check(reader.means === 'keys' ? 'Red to play. c2' : 'Red to play.', '1', 0);
  await seesWrongStones([]);

  // This move is listed, and marked bad.
  await play(reader, figure, 'a3');
  await check('Red a3 is wrong. Move 2: Blue b3.\nSlow.', '1', 2);
  await reader.use(figure, 'Take back');
  await check('Red to play.', '1', 0);

  // This one is not listed, and follows `other`.
  await play(reader, figure, 'd4');
  await check('Red d4 is wrong. Move 2: Blue b3.\nCut.', '3', 2);
  await seesWrongStones(['d4']);
  await reader.screenshot('puzzle');
  await reader.audit();
  await reader.use(figure, 'Take back');

  await reader.use(figure, 'Hint');
  await check('Red to play. Look at b3.', '1', 0);
  await reader.seesMarks(RINGS, svg, BOARD, ['b3']);
  await play(reader, figure, 'b3');
  await check('Move 2: Blue a4. Red to play.\nRight.', '2', 2);

  // This one is not listed, and there is no `other` here.
  await play(reader, figure, 'a1');
  await check('Red a1 is wrong.', '2', 2);
  await seesWrongStones(['a1']);
  await reader.use(figure, 'Take back');
  await seesWrongStones([]);
  await play(reader, figure, 'b4');
  await check('Move 3: Red b4. Solved!', '2', 3);

  await reader.use(figure, 'Other defence');
  await check('Move 2: Blue b4. Red to play.', '2.2', 2);
  await play(reader, figure, 'a4');
  await check('Move 3: Red a4. Solved!', '2.2', 3);
  await reader.use(figure, 'Again');
  await check('Red to play.', '1', 0);

  await reader.use(figure, 'Show the answer');
  await check('Move 1: Red b3! (side line)\nRight.', '2', 1);
  await reader.use(figure, 'End');
  await check('Move 3: Red b4 (side line)', '2', 3);
  await reader.audit();
}

/** Every reader uses the mouse here, since only it can be told to click twice. @param {Reader} reader */
export async function aDoublePressMissesOnlyANewButton(reader) {
  const [figure] = await reader.open(page, 1);
  // The second click lands on a button that was not there.
  const [x, y] = await reader.scrollTo(await reader.control(figure, 'Show the answer'));
  await reader.give(() => reader.page.mouse.click(x, y, { count: 2 }));
  await reader.reads(figure, 'Move 1: Red b3! (side line)\nRight.');
  // A phone counts quick taps on two buttons as a double tap. Real taps would be too slow on a busy machine.
  await reader.use(figure, 'End');
  await (await reader.control(figure, 'Start')).evaluate(button => button.dispatchEvent(new MouseEvent('click', { detail: 2 })));
  await reader.reads(figure, 'Start');
}
