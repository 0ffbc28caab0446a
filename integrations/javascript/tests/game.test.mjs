import assert from 'node:assert/strict';
import { test } from 'node:test';

import { HexboardError, readGame, render } from 'hexboard';

const TREE = 'size=5 moves="{Start.} c3 b4 (d2? {<b>Too far.} c4 (b3!?)) (a1) c4!"';
const lineOf = game => game.moves.map(move => move.action).join(' ');

test('a move has its player, its comment and its judgement', () => {
  const game = readGame(TREE);
  const side = { player: 'blue', action: 'd2', number: 2, comment: '<b>Too far.', quality: '?' };
  assert.deepEqual(game.moves[2], { player: 'red', action: 'c4', number: 3, comment: null, quality: '!' });
  assert.deepEqual(game.forks.map(fork => [fork.movesBefore, fork.choices.length, fork.chosen]), [[1, 3, 1]]);
  assert.deepEqual(game.forks[0].choices[1], side);
  assert.deepEqual(game.withVariation([2]).moves[1], side);
  assert.equal(game.details.comment, 'Start.');
});

test('the forks lead to every line, in the source and in its SGF', () => {
  const linesFrom = (game, taken) => {
    const line = game.withVariation(taken);
    const fork = line.forks[taken.length];
    return fork ? fork.choices.flatMap((_, index) => linesFrom(line, [...taken, index + 1])) : [lineOf(line)];
  };
  for (const source of [TREE, render(TREE, 'sgf').data]) {
    assert.deepEqual(linesFrom(readGame(source), []), ['c3 b4 c4', 'c3 d2 c4', 'c3 d2 b3', 'c3 a1']);
  }
});

test('`variation` picks the line, and a missing branch means the first', () => {
  const game = readGame(TREE, { variation: '2.2' });
  assert.equal(lineOf(game), 'c3 d2 b3');
  assert.deepEqual(game.forks.map(fork => fork.chosen), [2, 2]);
  assert.equal(lineOf(game.withVariation([9])), 'c3 b4 c4');
});

test('a record has its details, and can have a branch with no move', () => {
  const game = readGame('(;GM[11]SZ[3]PB[Ann]RE[B+];B[a1](;W[swap-pieces])(;C[Nothing.]))');
  assert.deepEqual(game.details, { red: 'Ann', blue: null, result: 'B+', event: null, date: null, comment: null });
  assert.deepEqual(game.forks[0].choices.map(choice => choice?.action), ['swap', undefined]);
  assert.deepEqual(structuredClone(game), game);
});

test('a position has no game, a slip is a warning, and bad input throws', () => {
  assert.equal(readGame('size=3 contents="R a1"'), null);
  assert.deepEqual(readGame('size=3 moves="a1 b2 (z9)"').warnings.map(({ code }) => code), ['off-board']);
  assert.throws(() => readGame('size=many'), HexboardError);
  assert.throws(() => readGame(5), TypeError);
  for (const wrong of [undefined, null, 2, '2', [0], [1.5], ['2'], [2 ** 32], Array(1)]) {
    assert.throws(() => readGame(TREE).withVariation(wrong), TypeError);
  }
});
