// Tests of the `[words]` in settings.
import assert from 'node:assert/strict';
import { build, tag } from './pages.mjs';

const WORDS = {
  red: '<i>Rot</i>',
  'to-play': 'am Zug &amp; $&',
  move: '</script><b>Zug</b> {number}: {player} {move}',
  pass: '<u>passt</u>',
  next: '"><b>Weiter</b>',
  hint: '<b>Tipp</b>',
  'look-at': '<b>Sieh</b> {cell}.',
  answer: 'Die ganze Lösung zeigen',
};
const settings = `[words]\n${Object.entries(WORDS).map(([key, word]) => `${key} = '${word}'\n`).join('')}`;
const figures = [{ moves: 'pass (a1) b2', steps: 'on', upto: 0 }, { moves: 'b2', steps: 'puzzle' }];
const page = build('words', figures.map(figure => tag({ size: 4, ...figure })).join('\n'), { settings });

/** @param {import('./reader.mjs').Reader} reader */
export async function replacedWordsShowAndStayText(reader) {
  const [game, puzzle] = await reader.open(page, 2);
  await reader.audit();
  await reader.use(game, WORDS.next);
  await reader.reads(game, '</script><b>Zug</b> 1: <i>Rot</i> <u>passt</u>');
  await reader.use(puzzle, WORDS.hint);
  await reader.reads(puzzle, '<i>Rot</i> am Zug &amp; $&. <b>Sieh</b> b2.');
  assert.equal((await reader.page.$$('b, i, u')).length, 0);
  await reader.screenshot('words');
  const isCutOff = button => button.scrollWidth > button.clientWidth || button.scrollHeight > button.clientHeight;
  assert.equal(await (await reader.control(puzzle, WORDS.answer)).evaluate(isCutOff), false);
  await reader.audit();
}
