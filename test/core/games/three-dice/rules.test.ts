import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { thrower } from '../../../../core/games/three-dice/bots.ts';
import {
  HAND_KINDS,
  handOf,
  strength,
  waysToThrow,
} from '../../../../core/games/three-dice/hand.ts';
import { ThreeDiceOptions } from '../../../../core/games/three-dice/options.ts';
import {
  threeDiceRules as rules,
  type ThreeDiceState,
} from '../../../../core/games/three-dice/rules.ts';
import { draw } from '../../../../core/games/three-dice/text.ts';
import { isRefused } from '../../../../core/refusal.ts';

const faces = (digits: string) => [...digits].map(Number);
const start = (order: number[], options = {}) =>
  rules.start(v.parse(ThreeDiceOptions, options), order);

function allThrows(count: number): number[][] {
  if (count === 0) return [[]];
  return allThrows(count - 1).flatMap((dice) => faces('123456').map((face) => [...dice, face]));
}

/** Has whoever is on the clock throw each of these in turn. */
function run(first: ThreeDiceState, throws: string) {
  return throws.split(' ').reduce((state, digits) => {
    const seat = state.order.find((candidate) => rules.moves(state, candidate).length) ?? -1;
    const played = rules.play(state, seat, 'r', 0);
    if (isRefused(played)) throw new Error(played.error.code);
    return rules.land?.(played.state, faces(digits)) as ThreeDiceState;
  }, first);
}

describe('hands', () => {
  test.each([
    [3, { alike: 6, straight: 24, group: 90, sum: 96 }],
    [4, { alike: 6, straight: 72, group: 930, sum: 288 }],
    [5, { alike: 6, straight: 240, group: 7050, sum: 480 }],
    [6, { alike: 6, straight: 720, group: 45930, sum: 0 }],
  ])('of all throws of %i dice', (count, expected) => {
    const kinds = allThrows(count).map((dice) => handOf(dice).kind);
    const counts = HAND_KINDS.map((kind) => [kind, kinds.filter((k) => k === kind).length]);
    expect(Object.fromEntries(counts)).toEqual(expected);
    expect(waysToThrow(count)).toEqual(expected);
  });

  test('a straight may lie in any order, but does not wrap around', () => {
    expect(handOf([4, 2, 3])).toMatchObject({ kind: 'straight', value: 4 });
    expect(handOf([5, 6, 1])).toMatchObject({ kind: 'sum', value: 12 });
  });

  test.each([
    '124 125 346 356 112 116 221 665 123 456 111 666',
    '1235 2456 1123 5564 6612 6643 6651 6655 1112 6665 1234 3456 1111',
    '13456 11234 66554 11123 11166 22213 11112 12345 23456 11111',
    '112345 665544 111666 666541 111123 666655 111112 123456 111111',
  ])('rise in the order %s', (ladder) => {
    const strengths = ladder.split(' ').map((digits) => strength(faces(digits)));
    expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => a - b));
  });

  test('equal totals tie, and so do the same dice in another order', () => {
    expect(strength([1, 4, 5])).toBe(strength([1, 3, 6]));
    expect(strength([2, 5, 2])).toBe(strength([5, 2, 2]));
  });
});

describe('a match', () => {
  test('has five rounds of three dice unless told otherwise', () => {
    expect(v.parse(ThreeDiceOptions, {})).toEqual({ dice: 3, rounds: 5 });
    expect(() => v.parse(ThreeDiceOptions, { dice: 7 })).toThrow('3, 4, 5 or 6');
  });

  test('scores every best hand of a round, and ends after the last', () => {
    const first = run(start([4, 0, 2], { rounds: 2 }), '225 522 146');
    expect([4, 0, 2].map((seat) => rules.score(first, seat))).toEqual([1, 1, 0]);
    expect(rules.next(first)).toEqual({ kind: 'move', seats: [4] });
    expect(rules.next(run(first, '665 123 661'))).toEqual({
      kind: 'over',
      result: { winners: [0], reason: 'points' },
    });
  });

  test.each([
    [1, 'roll', 'not-your-turn'],
    [0, 'stop', 'not-alone'],
    [0, 'hold', 'unknown-move'],
  ])('refuses seat %i\'s "%s" as %s', (seat, move, code) => {
    expect(rules.play(start([0, 1]), seat, move, 0)).toMatchObject({ error: { code } });
  });

  test('goes on without a leaver, whose throw no longer counts', () => {
    const two = run(start([0, 1, 2]), '666 124');
    expect(rules.score(run(rules.leave(two, 0), '125'), 2)).toBe(1);
    expect(rules.leave(two, 2)).toMatchObject({ round: 2, points: { 0: 1 } });
    expect(rules.next(rules.leave(rules.leave(two, 0), 1))).toMatchObject({
      result: { winners: [2], reason: 'last-player' },
    });
  });

  test('is drawn with the best hand of each round marked', () => {
    expect(draw(run(start([0, 1]), '225 423 146'), ['Ann', 'Bo'])).toEqual([
      'Round 1 of 5',
      '  Ann: [2][2][5] a pair of 2s',
      '* Bo: [4][2][3] straight to 4',
      'Round 2 of 5',
      '* Ann: [1][4][6] sum of 11',
      'Points: Ann 0, Bo 1',
    ]);
  });
});

describe('alone', () => {
  const six = run(start([0]), '123 225 146 331 126 444');

  test('one throws until one stops, and the plays and hands are counted', () => {
    expect(rules.moves(six, 0)).toEqual(['roll', 'stop']);
    expect(draw(six, ['Ann'])).toEqual([
      '[4][4][4] three 4s',
      'Plays: 6',
      'three of a kind 1, straight 1, pair 2, sum 2',
    ]);
    const stopped = rules.play(six, 0, 'stop', 0);
    expect(!isRefused(stopped) && rules.next(stopped.state).kind).toBe('over');
  });

  test('a computer stops after the set rounds', () => {
    expect([start([0]), six].map((state) => thrower.choose(state, 0, 0))).toEqual(['roll', 'stop']);
  });
});
