import { expect, test } from 'vitest';
import { analyse } from '../../../../../core/games/gomoku/engine/index.ts';
import { cellsOf, xOf, yOf } from '../../../../../core/games/gomoku/grid.ts';
import { pointName } from '../../../../../core/games/gomoku/points.ts';
import {
  endingOf,
  forbiddenPoints,
  gridOf,
  RULES,
} from '../../../../../core/games/gomoku/position.ts';
import { carelessGame, stonesOf } from './support.ts';

const budget = { nodes: 3000 };
const quiet = { size: 15, rule: 'freestyle', moves: ['c3', 'h8', 'c12', 'j9'] } as const;

test('makes five before it blocks one', () => {
  const stones = stonesOf('freestyle', 'a1 a2 a3 a4', 'h8 h9 h10 h11', 'black');
  expect(analyse(stones, budget)).toMatchObject({
    move: 'a5',
    mateIn: 1,
    winChance: 1,
    line: ['a5'],
  });
});

test('prefers the shorter of two wins', () => {
  const stones = stonesOf('freestyle', 'b2 c2 d2 e3 e4 k10 k11 k12', 'a2 k8', 'black');
  expect(analyse(stones, budget)).toMatchObject({ move: 'k13', mateIn: 3 });
});

test('prefers a quick win by threes to a long one by fours', () => {
  const stones = stonesOf('freestyle', 'a1 a2 a3 b4 c4 d5 d6 d7 k10 l10 j11 j12', 'd8', 'black');
  expect(analyse(stones, budget).mateIn).toBe(5);
});

test('sees a loss, and still blocks', () => {
  const stones = stonesOf('freestyle', 'g8 h8 i8 j8 j9 j10', 'f8', 'white');
  expect(analyse(stones, budget)).toMatchObject({ move: 'k8', mateIn: -4, winChance: 0 });
});

test.each([
  ['freestyle', 'black', true],
  ['standard', 'black', false],
  ['standard', 'white', false],
  ['renju', 'black', false],
  ['renju', 'white', true],
] as const)('%s: an overline of %s wins: %s', (rule, mover, wins) => {
  const [line, ends] = ['c8 d8 e8 g8 h8', 'b8 i8'];
  const stones =
    mover === 'black' ? stonesOf(rule, line, ends, mover) : stonesOf(rule, ends, line, mover);
  expect(analyse(stones, budget).mateIn === 1).toBe(wins);
});

test('renju: White wins with a four whose block is forbidden', () => {
  const stones = stonesOf('renju', 'f8 g8 h9 h10 m3', 'j6 k5 l4', 'white');
  expect(analyse(stones, budget)).toMatchObject({ move: 'i7', mateIn: 3 });
});

test.each(RULES)('%s: a proven line is legal and ends in the five that it announced', (rule) => {
  let proven = 0;
  for (const stones of [1, 2, 3].flatMap((seed) =>
    [...carelessGame(rule, 15, seed)].slice(5, 25),
  )) {
    const { mateIn, line } = analyse(stones, { nodes: 500 });
    if (mateIn === null) continue;
    proven++;
    const end = { ...stones, moves: [...stones.moves], given: 0 };
    for (const move of line) {
      expect(end.moves).not.toContain(move);
      expect([...forbiddenPoints(end).keys()].map((cell) => pointName(cell, 15))).not.toContain(
        move,
      );
      end.moves.push(move);
    }
    expect(endingOf(end, gridOf(end))).toBe('five');
    expect(line.length % 2).toBe(mateIn > 0 ? 1 : 0);
    expect(line.length).toBeLessThanOrEqual(Math.abs(mateIn));
  }
  expect(proven).toBeGreaterThan(10);
});

test('a search that is cut short claims no loss that a longer one escapes', () => {
  let escapes = 0;
  for (const stones of [4, 5].flatMap((seed) =>
    [...carelessGame('freestyle', 15, seed)].slice(5, 20),
  )) {
    const { mateIn } = analyse(stones, budget);
    if (mateIn === null || mateIn < 0) continue;
    escapes++;
    for (const nodes of [5, 20, 80])
      expect(analyse(stones, { nodes }).mateIn ?? 1).toBeGreaterThan(0);
  }
  expect(escapes).toBeGreaterThan(3);
});

test('a number of nodes gives the same answer, whatever was searched in between', () => {
  const first = analyse(quiet, budget);
  analyse({ ...quiet, moves: ['h8', 'h9'] }, budget);
  expect(analyse(quiet, budget)).toEqual(first);
  expect(first.nodes).toBeLessThanOrEqual(budget.nodes);
  expect(first.line[0]).toBe(first.move);
});

test('stops by the clock that it is given', () => {
  let nowMs = 0;
  const { depth } = analyse(quiet, { time: { now: () => nowMs++, limitMs: 40 } });
  expect(depth).toBeGreaterThan(1);
  expect(nowMs).toBeLessThanOrEqual(40);
});

test('has a move with no budget at all, and opens in the centre', () => {
  expect(analyse(quiet, { nodes: 0 }).move).toMatch(/^[a-o]\d+$/);
  expect(analyse({ ...quiet, moves: [] }, budget).move).toBe('h8');
});

test('a finished game has no move', () => {
  const won = stonesOf('freestyle', 'a1 a2 a3 a4 a5', 'h8', 'white');
  expect(analyse(won, budget)).toMatchObject({ move: null, mateIn: 0, winChance: 0 });

  const [black = '', white = ''] = [0, 1].map((colour) =>
    cellsOf(8)
      .filter((cell) => ((xOf(cell) >> 1) + yOf(cell)) % 2 === colour)
      .map((cell) => pointName(cell, 8))
      .join(' '),
  );
  const full = { ...stonesOf('freestyle', black, white, 'black'), size: 8 };
  expect(analyse(full, budget)).toMatchObject({ move: null, mateIn: null, winChance: 0.5 });
});

test('the next best moves are others, and each has its own verdict', () => {
  const stones = { size: 15, rule: 'freestyle', moves: ['h8', 'a1', 'h9', 'a5', 'h10', 'a9'] };
  const found = [];
  while (found.length < 3) {
    found.push(
      analyse(
        stones,
        { nodes: 20_000 },
        found.map(({ move }) => move),
      ),
    );
  }
  const [first, second, third] = found;
  expect([first.move, second.move].sort()).toEqual(['h11', 'h7']);
  expect([first.mateIn, second.mateIn]).toEqual([3, 3]);
  expect(third.line[0]).toBe(third.move);
  expect(third.score).toBeLessThan(second.score);
});

test('a forced move has no second best', () => {
  const stones = { size: 15, rule: 'freestyle', moves: ['a1', 'h8', 'a2', 'h9', 'a3', 'j3', 'a4'] };
  expect(analyse(stones, { nodes: 1000 }, ['a5']).move).toBeNull();
});
