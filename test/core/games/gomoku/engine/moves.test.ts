import { expect, test } from 'vitest';
import { sensibleMoves } from '../../../../../core/games/gomoku/engine/candidates.ts';
import {
  DEFENDING,
  findMoves,
  noPoints,
  pliesWithoutDefence,
} from '../../../../../core/games/gomoku/engine/moves.ts';
import { cellOf, ranked } from '../../../../../core/games/gomoku/engine/ordering.ts';
import type { Board } from '../../../../../core/games/gomoku/engine/position.ts';
import { boardOf, moveName } from '../../../../../core/games/gomoku/engine/setup.ts';
import { FIVE, FOUR } from '../../../../../core/games/gomoku/engine/threats.ts';
import { cellsOf, EMPTY } from '../../../../../core/games/gomoku/grid.ts';
import { RULES } from '../../../../../core/games/gomoku/position.ts';
import { carelessGame, stonesOf } from './support.ts';

function holdsAfter(board: Board, cell: number, claim: () => boolean) {
  board.play(cell);
  const holds = claim();
  board.undo();
  return holds;
}

/** Plays every sequence of fours out to its five, without any of the engine's shortcuts. */
function winsByFours(board: Board, cells: number[], plies: number): boolean {
  const { mover } = board;
  if (board.count(mover, FIVE) > 0) return true;
  if (plies < 3) return false;
  const blockFails = () => {
    const block = board.find(mover, FIVE);
    if (board.count(mover ^ 1, FIVE) > 0) return false;
    if (board.isForbidden(mover ^ 1, block)) return true;
    return holdsAfter(board, block, () => winsByFours(board, cells, plies - 2));
  };
  return cells.some(
    (cell) =>
      board.threat(mover, cell) >= FOUR &&
      !board.isForbidden(mover, cell) &&
      holdsAfter(board, cell, blockFails),
  );
}

test.each(RULES)('%s: every move that is not listed as a defence loses by force', (rule) => {
  const cells = cellsOf(15);
  const seen = { 4: 0, 6: 0 };
  for (let seed = 0; seed < 20; seed++) {
    for (const stones of carelessGame(rule, 15, seed)) {
      const board = boardOf(stones);
      const points = noPoints();
      if (board.count(0, FIVE) + board.count(1, FIVE) > 0) continue;
      if (findMoves(board, points) !== DEFENDING) continue;
      const listed = ranked(board, DEFENDING, points).map(cellOf);
      const plies = pliesWithoutDefence(board) as 4 | 6;
      const missed = cells
        .filter((cell) => board.grid[cell] === EMPTY && !listed.includes(cell))
        .filter((cell) => !board.isForbidden(board.mover, cell))
        .filter((cell) => !holdsAfter(board, cell, () => winsByFours(board, cells, plies - 1)));
      expect(missed, stones.moves.join(' ')).toEqual([]);
      seen[plies]++;
    }
  }
  expect(Math.min(seen[4], seen[6])).toBeGreaterThan(5);
});

test('renju: a stone that turns a forbidden block into a legal four is a defence', () => {
  // White's f11 forces h9, where Black has two fours. After l9 one of them could only make six.
  const board = boardOf(
    stonesOf('renju', 'g9 i9 k9 h7 h8 h11 k6', 'g10 i8 j7 f9 f10 h5 a1', 'black'),
  );
  expect(sensibleMoves(board).map((move) => moveName(cellOf(move), 15))).toContain('l9');
});

test.each([
  ['an open three', 'g8 h8 i8', 'a1', 'f8 j8'],
  ['a split three', 'g8 h8 j8', 'a1', 'f8 i8 k8'],
  ['a three with room on one side', 'g8 h8 i8', 'e8', 'f8 j8 k8'],
  ['a three, with a four to play', 'g8 h8 i8', 'a1 a2 a3', 'a4 a5 f8 j8'],
  ['a four', 'g8 h8 i8 j8', 'f8 a1 a2 a3', 'k8'],
])('the answers to %s', (_, black, white, answers) => {
  const moves = sensibleMoves(boardOf(stonesOf('freestyle', black, white, 'white')));
  expect(
    moves
      .map((move) => moveName(cellOf(move), 15))
      .sort()
      .join(' '),
  ).toBe(answers);
});
