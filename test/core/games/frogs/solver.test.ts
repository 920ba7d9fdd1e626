import { describe, expect, test } from 'vitest';
import {
  CLASSIC,
  COURSE,
  LEVELS,
  levelAfter,
  levelOf,
} from '../../../../core/games/frogs/levels.ts';
import { hop, isSolved, isStuck, movable } from '../../../../core/games/frogs/row.ts';
import { frogsRules } from '../../../../core/games/frogs/rules.ts';
import { hintFor, survey } from '../../../../core/games/frogs/solver.ts';

/** Adds up the ways to the finish, each move weighted by the number of moves on offer. */
function waysFrom(row, weight, known = new Map()) {
  if (isSolved(row)) return 1;
  if (!known.has(row)) {
    const ways = movable(row).map((from) => waysFrom(hop(row, from), weight, known));
    known.set(
      row,
      ways.reduce((sum, count) => sum + count * weight(ways.length), 0),
    );
  }
  return known.get(row);
}

test('the classic has 72 positions, of which 30 can be won and 13 are stuck', () => {
  const distances = survey(CLASSIC.row);
  expect(distances.size).toBe(72);
  expect([...distances.values()].filter(Number.isFinite)).toHaveLength(30);
  expect([...distances.keys()].filter(isStuck)).toHaveLength(13);
});

test.each([2, 3, 4, 5].flatMap((m) => [2, 3, 4, 5].map((n) => [m, n])))(
  '%i and %i frogs need mn + m + n moves, in exactly two ways',
  (m, n) => {
    const row = `${'>'.repeat(m)}.${'<'.repeat(n)}`;
    expect(survey(row).get(row)).toBe(m * n + m + n);
    expect(waysFrom(row, () => 1)).toBe(2);
  },
);

test.each([
  [1, 2],
  [2, 3],
  [3, 5],
  [4, 8],
])('a lone frog passes %i in mn + m + n moves too, but in %i ways', (m, ways) => {
  const row = `${'>'.repeat(m)}.<`;
  expect(survey(row).get(row)).toBe(m + m + 1);
  expect(waysFrom(row, () => 1)).toBe(ways);
});

describe('the levels', () => {
  test('are the classic and 24 more, each harder to solve blindly than the last', () => {
    const blindChances = LEVELS.map(({ row }) => waysFrom(row, (choices) => 1 / choices));
    expect(LEVELS.map(({ id }) => id)).toEqual([
      'classic',
      ...Array.from({ length: 24 }, (_, i) => `${i + 1}`),
    ]);
    expect(blindChances.filter((chance, index) => chance >= blindChances[index - 1])).toEqual([]);
    expect(1 / blindChances[0]).toBeCloseTo(1152);
    expect(1 / blindChances.at(-1)).toBeCloseTo(382_205_952);
  });

  test('follow one and two a side, and nothing follows the last or one of your own', () => {
    const after = ['1v1', '2v2', 'classic', '24', '2v5'].map((id) => levelAfter(id)?.id);
    expect(after).toEqual(['2v2', 'classic', '1', undefined, undefined]);
  });

  test.each([...COURSE, ...['1v9', '7v2', '6v6'].map(levelOf)])(
    '$id: following the hints solves it in par',
    ({ id, row, par }) => {
      expect(survey(row).get(row)).toBe(par);
      let state = frogsRules.start({ level: id }, [0]);
      for (let made = 0; made < par; made++) {
        state = frogsRules.play(state, 0, `${hintFor(row, state.ponds[0]).from + 1}`, 0).state;
      }
      expect(state.result).toEqual({ winners: [0], reason: 'solved' });
    },
  );
});

test('in a dead end, the hint says how far to go back', () => {
  const hintAfter = (...path) => hintFor(CLASSIC.row, { row: path.reduce(hop, CLASSIC.row), path });
  expect(hintAfter(2)).toEqual({ kind: 'hop', from: 4 });
  expect(hintAfter(2, 1)).toEqual({ kind: 'undo', count: 1 });
  expect(hintAfter(2, 1, 0)).toEqual({ kind: 'undo', count: 2 });
});
