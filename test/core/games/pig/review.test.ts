import { expect, test } from 'vitest';
import { review } from '../../../../core/games/pig/review.ts';
import { pigRules } from '../../../../core/games/pig/rules.ts';
import { prospects, solve } from '../../../../core/games/pig/solver.ts';
import { play } from './play.ts';

const chances = solve();

/** Seat 1 starts, as in a rematch. */
function recordOf(steps, changes = []) {
  let state = pigRules.start({ target: 100 }, [1, 0]);
  const moves = steps.map((step) => {
    const { seat } = state.turn;
    state = play(state, step);
    return step === 'hold' ? { seat, move: 'hold' } : { seat, move: 'roll', dice: [step] };
  });
  return { options: { target: 100 }, players: [{ seat: 1 }, { seat: 0 }], moves, changes };
}

test('perfect play has no mistakes, so the dice explain everything', () => {
  const { accounts, mistakes } = review(chances, recordOf([6, 6, 6, 3, 'hold', 4, 1]));
  const [{ curve, luck }] = accounts;
  expect(mistakes).toEqual([]);
  expect(curve).toHaveLength(8);
  expect(curve[0]).toBeCloseTo(0.5305927, 7);
  expect(curve[5]).toBe(curve[4]);
  expect(luck).toBeCloseTo(curve[7] - curve[0], 12);
});

test('a roll that was wrong is a mistake even if it comes off', () => {
  const position = { mine: 0, theirs: 0, total: 24 };
  const { roll, hold } = prospects(chances, position);
  expect(review(chances, recordOf([6, 6, 6, 6, 6])).mistakes).toMatchObject([
    { ply: 4, seat: 1, move: 'roll', position, cost: hold - roll },
  ]);
});

test('passing at the start hands over the advantage of going first', () => {
  const [{ cost }] = review(chances, recordOf(['hold'])).mistakes;
  expect(cost).toBeCloseTo(2 * 0.5305927 - 1, 6);
});

test('luck averages to nothing over the six faces', () => {
  const lucks = [1, 2, 3, 4, 5, 6].map(
    (face) => review(chances, recordOf(['hold', face])).accounts[0].luck,
  );
  expect(lucks[0]).toBeGreaterThan(0);
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 12);
});

test('luck and mistakes add up to the result', () => {
  const { accounts, mistakes } = review(
    chances,
    recordOf([3, 'hold', 5, 1, 'hold', ...Array(17).fill(6)]),
  );
  expect(accounts.map(({ seat, curve }) => [seat, curve.at(-1)])).toEqual([
    [1, 0],
    [0, 1],
  ]);
  for (const { curve, luck, lost, gained } of accounts) {
    expect(lost).toBeGreaterThan(0);
    expect(curve[0] + luck - lost + gained).toBeCloseTo(curve.at(-1), 10);
  }
  const costs = mistakes.map(({ cost }) => cost);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

test('a resignation is not counted as luck', () => {
  const resigned = recordOf([6, 6], [{ type: 'leave', ply: 2, seat: 1 }]);
  expect(review(chances, resigned)).toEqual(review(chances, recordOf([6, 6])));
});
