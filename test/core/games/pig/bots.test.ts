import { describe, expect, test } from 'vitest';
import { holdAt20, keepPace, optimal } from '../../../../core/games/pig/bots.ts';
import { shouldHold } from '../../../../core/games/pig/policy.ts';
import { pigRules } from '../../../../core/games/pig/rules.ts';
import { prospects, solve } from '../../../../core/games/pig/solver.ts';
import { race, withTotal } from './play.ts';

const holds = (bot, scores, total, target = 100) =>
  bot.choose(withTotal(race(scores, target), total), 0, 0) === 'hold';

const firstHold = (bot, scores, target = 100) =>
  [...Array(target - scores[0]).keys()].find(
    (total) => total !== 1 && holds(bot, scores, total, target),
  );

/** For each pair of scores, the chance that a bot's turn ends by banking each total. */
function turnsOf(bot) {
  return Array.from({ length: 100 * 100 }, (_, pair) => {
    const scores = [Math.floor(pair / 100), pair % 100];
    const reached = new Float64Array(106).with(0, 1);
    const banks = [];
    for (const [total, chance] of reached.entries()) {
      if (chance === 0) continue;
      if (scores[0] + total >= 100 || holds(bot, scores, total)) banks.push([total, chance]);
      else for (let face = 2; face <= 6; face++) reached[total + face] += chance / 6;
    }
    return banks;
  });
}

/** The exact chance that the first bot beats the second, by a method that the solver does not share. */
function duel(...turns) {
  const wins = turns.map(() => new Float64Array(100 * 100));
  function turn(side, mine, theirs) {
    let [won, bust] = [0, 1];
    for (const [total, chance] of turns[side][mine * 100 + theirs]) {
      won += chance * (mine + total >= 100 ? 1 : 1 - wins[1 - side][theirs * 100 + mine + total]);
      bust -= chance;
    }
    return [won, bust];
  }
  for (let first = 99; first >= 0; first--) {
    for (let second = 99; second >= 0; second--) {
      // p = a + b(1 - q) and q = c + d(1 - p)
      const [[a, b], [c, d]] = [turn(0, first, second), turn(1, second, first)];
      const p = (a + b * (1 - c - d)) / (1 - b * d);
      wins[0][first * 100 + second] = p;
      wins[1][second * 100 + first] = c + d * (1 - p);
    }
  }
  return wins[0][0];
}

describe('optimal', () => {
  test('the stored policy is what the solver finds (else run scripts/pig-policy.ts)', () => {
    const chances = solve();
    const wrong = [];
    for (let mine = 0; mine < 100; mine++) {
      for (let theirs = 0; theirs < 100; theirs++) {
        for (let total = 0; mine + total < 100; total++) {
          const position = { mine, theirs, total };
          const { roll, hold } = prospects(chances, position);
          if (shouldHold(position) !== hold > roll) wrong.push(position);
        }
      }
    }
    expect(wrong).toEqual([]);
    expect(chances[0]).toBeCloseTo(0.5305927, 7);
  });

  test.each([
    [[0, 0], 21],
    [[0, 50], 29],
    [[50, 0], 15],
  ])('at %j it first holds at %i', (scores, total) => {
    expect(firstHold(optimal, scores)).toBe(total);
  });

  test('is no single threshold', () => {
    const totals = [21, 22, 26, 27, 28, 56, 57];
    expect(totals.filter((total) => holds(optimal, [41, 49], total))).toEqual([22, 26, 28, 56]);
  });

  test('is offered only where it is exact', () => {
    expect(pigRules.botNames({ target: 100 }, 2)).toEqual(['hold-at-20', 'optimal']);
    expect(pigRules.botNames({ target: 100 }, 3)).toEqual(['hold-at-20', 'keep-pace']);
    expect(pigRules.botNames({ target: 50 }, 2)).toEqual(['hold-at-20', 'keep-pace']);
  });
});

test('the chance that the first player wins', () => {
  const [best, twenty, pace] = [optimal, holdAt20, keepPace].map(turnsOf);
  expect(duel(best, best)).toBeCloseTo(0.5305927, 7);
  expect(duel(best, twenty)).toBeCloseTo(0.571498, 6);
  expect(duel(twenty, best)).toBeCloseTo(0.491658, 6);
  expect(duel(twenty, twenty)).toBeCloseTo(0.534698, 6);

  const eitherSeat = (one, other) => (duel(one, other) + 1 - duel(other, one)) / 2;
  expect(eitherSeat(pace, best)).toBeCloseTo(0.4954, 4);
  expect(eitherSeat(pace, twenty)).toBeCloseTo(0.5457, 4);
  expect(eitherSeat(twenty, best)).toBeCloseTo(0.4601, 4);
});

test('keep-pace watches the leader, at any target', () => {
  expect(firstHold(keepPace, [0, 0, 0])).toBe(21);
  expect(firstHold(keepPace, [0, 10, 64])).toBe(29);
  expect(firstHold(keepPace, [0, 10, 71])).toBeUndefined();
  expect(firstHold(keepPace, [500, 0], 1000)).toBe(10);
});
