import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CrapsOptions } from '../../../../core/games/craps/options.ts';
import { crapsRules as rules } from '../../../../core/games/craps/rules.ts';
import { draw } from '../../../../core/games/craps/text.ts';
import { ALL_THROWS, leave, refusal, run, shoot, start } from './shoot.ts';

test('the defaults are ten classic rounds, and other options are named when wrong', () => {
  expect(v.parse(CrapsOptions, {})).toEqual({ mode: 'classic', rounds: 10 });
  expect(() => v.parse(CrapsOptions, { mode: 'street' })).toThrow('"classic" or "casino"');
  expect(() => v.parse(CrapsOptions, { rounds: 2.5 })).toThrow('whole number of rounds');
});

test('a come-out wins on 7 and 11, loses on 2, 3 and 12, and else sets the point', () => {
  for (const [a = 0, b = 0] of ALL_THROWS) {
    const state = shoot(start({}, [0, 1]), [a, b]);
    const decided = [2, 3, 7, 11, 12].includes(a + b);
    expect(rules.score(state, 0)).toBe([7, 11].includes(a + b) ? 1 : 0);
    expect(state).toMatchObject({ point: decided ? null : a + b, shooter: decided ? 1 : 0 });
  }
});

test('with a point, only the point and 7 decide', () => {
  const waiting = run(start({}, [0, 1]), '2+2, 1+1, 5+6, 6+6, 3+3');
  expect(waiting).toMatchObject({ point: 4, shooter: 0 });
  expect(rules.score(run(waiting, '1+3'), 0)).toBe(1);
  expect(rules.score(run(waiting, '3+4'), 0)).toBe(0);
  expect(run(waiting, '3+4')).toMatchObject({ point: null, shooter: 1 });
});

test('the throw that ended a turn is kept through the next one', () => {
  expect(run(start({}, [0, 1]), '2+2, 3+4, 3+3, 1+1').decided).toEqual({
    shooter: 0,
    dice: [3, 4],
    point: 4,
  });
});

test('each seat gets its rounds, and the most wins take the match', () => {
  const lastThrow = run(start({ rounds: 2 }, [5, 2]), '3+4, 5+6, 1+1');
  expect(rules.next(lastThrow)).toEqual({ kind: 'move', seats: [2] });
  expect(rules.next(run(lastThrow, '3+4'))).toEqual({
    kind: 'over',
    result: { winners: [2], reason: 'points' },
  });
  expect(rules.next(run(lastThrow, '6+6'))).toMatchObject({ result: { winners: [5, 2] } });
});

test('only the shooter throws, and nobody bets', () => {
  expect(refusal(start({}, [0, 1]), 1, 'roll')).toBe('not-your-turn');
  expect(refusal(start({}), 0, 'bet pass 10')).toBe('no-betting');
});

test("a shooter's point leaves with them, and the last player wins", () => {
  const two = leave(run(start({}, [0, 1, 2]), '2+2'), 0);
  expect(two).toMatchObject({ shooter: 1, point: null });
  expect(rules.next(leave(two, 1))).toMatchObject({
    result: { winners: [2], reason: 'last-player' },
  });
});

test('the text shows both dice, the sum, the verdict and the point', () => {
  expect(draw(run(start({}, [0, 1]), '3+4, 2+3'), ['Ann', 'Bo'])).toEqual([
    'Bo threw [2][3] = 5: roll again',
    'The point is 5',
    'Round 1 of 10',
    'Ann: won 1, lost 0',
    'Bo: won 0, lost 0',
  ]);
});
