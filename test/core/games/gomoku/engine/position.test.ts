import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../../../core/games/gomoku/engine/evaluation.ts';
import type { Board } from '../../../../../core/games/gomoku/engine/position.ts';
import { boardOf } from '../../../../../core/games/gomoku/engine/setup.ts';
import { FIVE, FOUL, FOUR } from '../../../../../core/games/gomoku/engine/threats.ts';
import { BLACK, cellsOf, EMPTY, WHITE } from '../../../../../core/games/gomoku/grid.ts';
import { cellNamed } from '../../../../../core/games/gomoku/points.ts';
import { forbiddenPoints, winningLine } from '../../../../../core/games/gomoku/position.ts';
import { carelessGame } from './support.ts';

function snapshot(board: Board) {
  const stars = cellsOf(board.size).map((cell) => [board.star(0, cell), board.star(1, cell)]);
  const fours = [board.find(0, FOUR), board.find(1, FOUR)];
  return [board.hash, board.check, evaluate(board), fours, stars].join();
}

describe.each([
  ['freestyle', 8],
  ['freestyle', 20],
  ['standard', 13],
  ['renju', 15],
] as const)('%s on size %i', (rule, size) => {
  test('playing and taking back give the same board as setting it up', () => {
    const board = boardOf({ size, rule, moves: [] });
    const snapshots: string[] = [];
    for (const stones of carelessGame(rule, size, 1)) {
      snapshots.push(snapshot(board));
      const cell = cellNamed(stones.moves.at(-1) ?? '', size);
      const foreseen = [board.hashAfter(cell), board.checkAfter(cell)];
      board.play(cell);
      expect([board.hash, board.check]).toEqual(foreseen);
      expect(snapshot(board)).toBe(snapshot(boardOf(stones)));
    }
    for (const before of snapshots.reverse()) {
      board.undo();
      expect(snapshot(board)).toBe(before);
    }
  });

  test('fives and fouls are those of the rules', () => {
    for (const stones of [2, 3, 4].flatMap((seed) => [...carelessGame(rule, size, seed)])) {
      const board = boardOf(stones);
      const free = cellsOf(size).filter((cell) => board.grid[cell] === EMPTY);
      for (const stone of [BLACK, WHITE] as const) {
        expect(free.filter((cell) => board.threat(stone - 1, cell) === FIVE)).toEqual(
          free.filter((cell) => winningLine(board.grid, cell, stone, rule)),
        );
      }
      expect(board.count(0, FOUL)).toBe(
        free.filter((cell) => board.threat(0, cell) === FOUL).length,
      );
      expect(free.filter((cell) => board.isForbidden(board.mover, cell))).toEqual([
        ...forbiddenPoints({ ...stones, given: 0 }).keys(),
      ]);
    }
  });
});
