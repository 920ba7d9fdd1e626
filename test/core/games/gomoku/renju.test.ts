import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  BLACK,
  cellAt,
  EMPTY,
  emptyGrid,
  STEPS,
  WHITE,
} from '../../../../core/games/gomoku/grid.ts';
import { foulAt } from '../../../../core/games/gomoku/renju.ts';
import { gomokuRules } from '../../../../core/games/gomoku/rules.ts';
import { attempt, start, stones } from './games.ts';

it.each([
  ['two open threes', 'f8 g8 h9 h10', '', 'double-three'],
  ['two split threes', 'e8 f8 h10 h11', '', 'double-three'],
  ['a blocked three', 'f8 g8 h9 h10', 'e8', undefined],
  ['a three with no room for a straight four', 'g8 i8 h9 h10', 'e8 k8', undefined],
  ['a three whose fours would be overlines', 'g8 i8 d8 l8 h9 h10', '', undefined],
  ['a four and a three', 'e8 f8 g8 h9 h10', '', undefined],
  ['a four and two threes', 'e8 f8 g8 h9 h10 i9 j10', '', 'double-three'],
  ['two fours', 'e8 f8 g8 h9 h10 h11', 'd8 h12', 'double-four'],
  ['X.XXX.X', 'e8 g8 i8 k8', '', 'double-four'],
  ['XX.XX.XX', 'e8 f8 i8 k8 l8', '', 'double-four'],
  ['XXX.X.XXX', 'd8 e8 f8 j8 k8 l8', '', 'double-four'],
  ['six in a row', 'e8 f8 g8 i8 j8', '', 'overline'],
  ['five with an overline', 'e8 f8 g8 i8 j8 h9 h10 h11 h12', '', undefined],
  ['five with two threes', 'd8 e8 f8 g8 h9 h10 i9 j10', '', undefined],
  ['a three that needs a forbidden point', 'e8 f8 h9 h10 g5 g6 g7', 'g4', undefined],
  ['a three that needs a point that makes five', 'e8 f8 h9 h10 g5 g4 g6 g7', 'g3', undefined],
])('judges h8 with %s', (_, black, white, foul) => {
  const state = start({ rule: 'renju', position: stones(black, white).join(' ') });
  expect(attempt(state, 'h8').error?.code).toBe(foul);
  expect(gomokuRules.moves(state, 0).includes('h8')).toBe(foul === undefined);
});

it('forbids White nothing', () => {
  const position = [...stones('', 'f8 g8 h9 h10'), 'a1'].join(' ');
  expect(attempt(start({ rule: 'renju', position }), 'h8').move).toBe('h8');
});

/** The rule as it is worded, by trying every stone: slow, and sharing nothing with the real test. */
function foulByDefinition(before, cell) {
  const put = (grid, point) => grid.with(point, BLACK);
  const run = (grid, point, step) => {
    const line = [point];
    while (grid[line[0] - step] === BLACK) line.unshift(line[0] - step);
    while (grid[line.at(-1) + step] === BLACK) line.push(line.at(-1) + step);
    return line;
  };
  const makesFive = (grid, point) => STEPS.some((step) => run(grid, point, step).length === 5);
  const near = (grid, step) =>
    [-4, -3, -2, -1, 1, 2, 3, 4]
      .map((n) => cell + n * step)
      .filter((point) => grid[point] === EMPTY);
  /** For each way to make five through `cell`, the four stones that are already there. */
  const fours = (grid, step) =>
    near(grid, step).flatMap((point) => {
      const line = run(put(grid, point), cell, step);
      return line.length === 5 && line.includes(point)
        ? [line.filter((each) => each !== point).join()]
        : [];
    });

  const grid = put(before, cell);
  if (makesFive(grid, cell)) return null;
  if (STEPS.some((step) => run(grid, cell, step).length > 5)) return 'overline';
  if (new Set(STEPS.flatMap((step) => fours(grid, step))).size > 1) return 'double-four';
  const extensions = STEPS.map((step) =>
    near(grid, step).filter((point) => {
      const [one, other] = fours(put(grid, point), step);
      return one && one === other && one.includes(point);
    }),
  ).filter((points) => points.length > 0);
  if (extensions.length < 2) return null;
  const threes = extensions.filter((points) =>
    points.some((point) => !makesFive(grid, point) && !foulByDefinition(grid, point)),
  );
  return threes.length > 1 ? 'double-three' : null;
}

it('agrees with the definition on crowded boards, and leaves them as they were', async () => {
  const point = fc.constantFrom(...Array(13).fill(EMPTY), ...Array(6).fill(BLACK), WHITE);
  const seen = new Set();
  await fc.assert(
    fc.property(fc.noBias(fc.array(point, { minLength: 81, maxLength: 81 })), (points) => {
      const grid = emptyGrid(10);
      const cells = points.map((_, index) => cellAt(index % 9, Math.floor(index / 9)));
      for (const [index, cell] of cells.entries()) grid[cell] = points[index];
      const before = grid.join('');
      const empty = cells.filter((cell) => grid[cell] === EMPTY);
      const fouls = empty.map((cell) => foulAt(grid, cell));
      expect(grid.join('')).toBe(before);
      expect(fouls).toEqual(empty.map((cell) => foulByDefinition(grid, cell)));
      for (const foul of fouls) seen.add(foul);
    }),
    { seed: 1, numRuns: 120 },
  );
  expect(seen.size).toBe(4);
});
