import { describe, expect, test } from 'vitest';
import { PigOptions } from '../../../../core/games/pig/options.ts';
import { pigRules } from '../../../../core/games/pig/rules.ts';
import { draw } from '../../../../core/games/pig/text.ts';
import { read } from '../../../../core/schemas.ts';
import { play, race } from './play.ts';

describe('a turn', () => {
  test('holding banks the total and passes the die', () => {
    const state = play(race([10, 0]), 6, 2, 'hold');
    expect(state.scores).toEqual([18, 0]);
    expect(pigRules.next(state)).toEqual({ kind: 'move', seats: [1] });
  });

  test('a 1 loses the total, keeps the bank and stays in sight', () => {
    const state = play(race([10, 0]), 6, 2, 1);
    expect(state.scores).toEqual([10, 0]);
    expect(state.turn).toEqual({ seat: 1, rolls: [] });
    expect(state.previous).toEqual({ seat: 0, rolls: [6, 2, 1] });
  });

  test('holding nothing is allowed, and is what a timeout does', () => {
    const state = race([0, 0]);
    expect(play(state, pigRules.timeoutMove(state, 0))).toMatchObject({
      scores: [0, 0],
      turn: { seat: 1 },
    });
  });

  test('a total that reaches the target is banked at once', () => {
    expect(play(race([90, 0]), 6, 3).result).toBeNull();
    const won = play(race([90, 0]), 6, 4);
    expect(pigRules.next(won)).toEqual({
      kind: 'over',
      result: { winners: [0], reason: 'target' },
    });
    expect(pigRules.score(play(race([90, 0]), 6, 6), 0)).toBe(102);
  });

  test('r and h are recorded in full', () => {
    expect(['r', 'h'].map((key) => pigRules.play(race([0, 0]), 0, key, 0).move)).toEqual([
      'roll',
      'hold',
    ]);
  });

  test.each([
    [race([0, 0]), 0, 'constructor', 'pig-unknown-move'],
    [race([0, 0]), 1, 'roll', 'pig-not-your-die'],
    [play(race([99, 0]), 2), 1, 'roll', 'pig-over'],
  ])('refusal %#', (state, seat, move, code) => {
    expect(pigRules.play(state, seat, move, 0).error.code).toBe(code);
  });
});

describe('seats', () => {
  const three = pigRules.start({ target: 100 }, [5, 0, 2]);

  test('the die goes round in playing order, over gaps', () => {
    expect([[], [1], [1, 1], [1, 1, 1]].map((steps) => play(three, ...steps).turn.seat)).toEqual([
      5, 0, 2, 5,
    ]);
  });

  test('one who leaves with the die loses the total and passes it on', () => {
    const state = pigRules.leave(play(three, 6), 5);
    expect(state).toMatchObject({ order: [0, 2], turn: { seat: 0, rolls: [] }, result: null });
    expect(pigRules.score(state, 5)).toBe(0);
  });

  test("another's leaving does not disturb the turn, and the last one left wins", () => {
    const state = pigRules.leave(play(three, 6), 0);
    expect(state.turn).toEqual({ seat: 5, rolls: [6] });
    expect(pigRules.leave(state, 5).result.winners).toEqual([2]);
  });
});

test('the target defaults to 100, and a bad one is explained', () => {
  expect(read(PigOptions, {})).toEqual({ value: { target: 100 } });
  for (const target of [0, 1001, 2.5, '100', null]) {
    expect(read(PigOptions, { target }).error.message).toContain('from 2 to 1000');
  }
});

test('the text picture shows the race and both turns', () => {
  expect(draw(play(race([40, 20]), 5, 1, 6, 6), ['Ann', 'Bo'])).toEqual([
    'First to 100',
    '  [==========               ]   40  Ann',
    '> [=====---                 ]   20  Bo',
    'Ann lost the turn (rolls: 5 1)',
    'Bo has 12 this turn (rolls: 6 6)',
  ]);
});
