// Tests of prose that points at figures.
import assert from 'node:assert/strict';
import { build, tag } from './pages.mjs';

/** @typedef {import('./reader.mjs').Reader} Reader */
/** @typedef {import('./reader.mjs').Handle} Handle */

const MOVES = 'c3 b4 (d2? c4 (a1)) c4!';
// The turned board is wider than a phone, and is no square, so that rows cannot pass for columns.
const BOARDS = [{ size: 5 }, { size: '5x8', orientation: 'negative-diamond' }];
const FIGURES = BOARDS.flatMap(board => ['off', 'on'].map(steps => ({ board, steps })));
const PROSE = '<hexref>e2</hexref>, <hexref>a3--a5</hexref> and <hexref>2</hexref>';
const SIDE_LINE = '<hexref variation="2.2">3</hexref>';
const sections = FIGURES.map(({ board, steps }) => `<section>${tag({ ...board, moves: MOVES, steps })}\n<p>See ${PROSE} ${steps === 'on' ? SIDE_LINE : ''}.</p></section>`);
const lines = stone => `<p class="lines">One<br>two ${stone}<br>three ${stone}<br>four</p>`;
const body = [...sections, lines('<hexref>2</hexref> <hexref>R 14</hexref> <hexref>c3</hexref>'), lines('word')].join('\n');
const [inlinePage, filesPage] = ['inline', 'files'].map(images => build(`references-${images}`, body, { images }));
const LIGHTS = '.hexboard-ring, .hexboard-lights circle';

/** @type {(reader: Reader, reference: Handle) => Promise<void>} */
async function pointAt(reader, reference) {
  if (reader.means === 'keys') await reader.tabTo(reference);
  else if (reader.means === 'touch') await reader.press(reference);
  else await reader.page.mouse.move(...await reader.scrollTo(reference));
}

/** @type {(reader: Reader, address: string, stillName: string) => Promise<void>} */
async function followProse(reader, address, stillName) {
  await reader.open(address, 2);
  await reader.audit();
  const [withStones, withWords] = await reader.page.$$eval('.lines', all => all.map(paragraph => paragraph.offsetHeight));
  assert.equal(withStones, withWords);

  for (const [at, section] of (await reader.page.$$('section')).entries()) {
    const { board, steps } = FIGURES[at];
    const picture = await section.$(steps === 'on' ? '.hexboard-stepper svg' : `.hexboard ${stillName}`);
    const [cell, cells, move, sideLine] = await section.$$('.hexboard-reference');
    for (const [reference, lit] of [[cell, ['e2']], [cells, ['a3', 'a4', 'a5']], [move, ['b4']]]) {
      await pointAt(reader, reference);
      await reader.seesMarks(LIGHTS, picture, board, lit);
    }
    if (steps === 'on') {
      await reader.press(sideLine);
      const figure = await section.$('.hexboard-stepper');
      await reader.reads(figure, 'Move 3: Red a1 (side line)');
      await reader.sees(figure, { ...board, moves: MOVES, variation: '2.2', upto: 3 });
      await reader.screenshot(`references-${stillName}`);
    }
  }
  await reader.audit();
}

/** @param {Reader} reader */
export const prosePointsAtInlinePictures = reader => followProse(reader, inlinePage, 'svg');

/** @param {Reader} reader */
export const prosePointsAtPicturesInFiles = reader => followProse(reader, filesPage, 'img');
