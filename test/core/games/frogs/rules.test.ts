import { describe, expect, test } from 'vitest';
import { FrogsOptions } from '../../../../core/games/frogs/options.ts';
import { FINISHING_MS } from '../../../../core/games/frogs/race.ts';
import { goalOf, hop, isStuck } from '../../../../core/games/frogs/row.ts';
import { frogsRules } from '../../../../core/games/frogs/rules.ts';
import { draw } from '../../../../core/games/frogs/text.ts';
import { read } from '../../../../core/schemas.ts';

const SOLUTION = '3 5 6 4 2 1 3 5 7 6 4 2 3 5 4';
const alone = frogsRules.start({ level: 'classic' }, [0]);
const race = frogsRules.start({ level: 'classic' }, [2, 0, 1]);

function play(state, moves, seat = 0, elapsedMs = 0) {
  return moves
    .split(' ')
    .reduce((before, move) => frogsRules.play(before, seat, move, elapsedMs).state, state);
}

test.each([
  ['steps', '>..', 0, '.>.'],
  ['jumps the other kind', '><.', 0, '.<>'],
  ['jumps its own kind', '.<<', 2, '<<.'],
  ['jumps a rock', '>#.', 0, '.#>'],
  ['does not land on a rock', '><#.', 0, '><#.'],
  ['does not jump two', '>><.', 0, '>><.'],
  ['does not go back or off the end', '..>', 2, '..>'],
])('a frog %s', (_, row, from, after) => {
  expect(hop(row, from)).toBe(after);
});

test('rocks stay where they are in the finished row', () => {
  expect(goalOf('>#>>..#.<')).toBe('<#...>#>>');
});

describe('alone', () => {
  test('the finish holds its time', () => {
    const solved = play(alone, SOLUTION, 0, 12_345);
    expect(solved).toMatchObject({ timeMs: 12_345, result: { winners: [0], reason: 'solved' } });
    expect(solved.ponds[0].row).toBe('<<<.>>>');
    expect(frogsRules.play(solved, 0, 'undo', 0).error.code).toBe('frogs-over');
  });

  test('the score is the share of the way covered', () => {
    const states = [alone, play(alone, '3 5'), play(alone, SOLUTION)];
    expect(states.map((state) => frogsRules.score(state, 0))).toEqual([0, 12, 100]);
  });

  test('a restart resets the timer and an undo does not', () => {
    const restarted = play(alone, '3 2 restart', 0, 5000);
    expect(play(play(restarted, '5 undo', 0, 6000), SOLUTION, 0, 9000).timeMs).toBe(4000);
  });

  test('being stuck does not end the match', () => {
    const stuck = play(alone, '3 2 1');
    expect(isStuck(stuck.ponds[0].row)).toBe(true);
    expect(frogsRules.moves(stuck, 0)).toEqual(['undo', 'restart']);
  });

  test('undone moves leave no trace, so the state cannot grow', () => {
    expect(play(alone, '3 5 undo undo 2 restart')).toEqual(alone);
  });

  test('giving up has no winner', () => {
    expect(frogsRules.leave(alone, 0).result).toEqual({ winners: [], reason: 'unsolved' });
  });
});

describe('a race', () => {
  test('has everyone on the clock, each with their own row', () => {
    const state = play(play(race, '3', 0), '5', 1);
    expect(frogsRules.next(state)).toEqual({ kind: 'move', seats: [2, 0, 1] });
    expect(state.ponds.map(({ row }) => row)).toEqual(['>>>.<<<', '>>.><<<', '>>><.<<']);
  });

  test('goes on after the first finish, on a timer that no restart moves', () => {
    const state = play(play(race, 'restart', 1, 5000), SOLUTION, 1, 9000);
    expect(state).toMatchObject({ timeMs: 9000, result: null });
    expect(frogsRules.next(state)).toEqual({ kind: 'move', seats: [2, 0], limitMs: FINISHING_MS });
    expect(frogsRules.moves(state, 1)).toEqual([]);
    expect(frogsRules.play(state, 1, 'undo', 0).error.code).toBe('frogs-over');
  });

  // Each seat's time, or null if it gives up.
  test.each([
    [{ 0: 9000, 1: 7000, 2: 8000 }, [1], [[1], [2], [0]]],
    [{ 0: 7000, 1: 7000, 2: 8000 }, [0, 1], [[0, 1], [2]]],
    [{ 0: null, 1: null, 2: 8000 }, [2], [[2], [0, 1]]],
    [{ 0: null, 1: null, 2: null }, [], [[2, 0, 1]]],
  ])('with the times %j is won by %j and ranks %j', (times, winners, ranks) => {
    let state = race;
    for (const seat of [0, 1, 2]) {
      expect(state.result).toBeNull();
      state = times[seat]
        ? play(state, SOLUTION, seat, times[seat])
        : frogsRules.leave(state, seat);
    }
    expect(state.result).toEqual({
      winners,
      ranks,
      reason: winners.length ? 'solved' : 'unsolved',
    });
  });

  test('passes over someone who is away only when nobody else has a race to run', () => {
    const oneLeft = frogsRules.leave(frogsRules.leave(race, 1), 2);
    const states = [alone, race, frogsRules.leave(race, 1), oneLeft, play(race, SOLUTION, 1)];
    expect(states.map((state) => frogsRules.awayMove(state, 0))).toEqual([
      null,
      null,
      null,
      'give-up',
      'give-up',
    ]);
  });
});

describe('a race that began under the first rules', () => {
  const old = frogsRules.start({ level: 'classic' }, [2, 0, 1], 0);

  test('has no countdown, and ends at the first finish', () => {
    expect(frogsRules.countdownMs(old)).toBeNull();
    expect(play(old, SOLUTION, 1, 9000)).toMatchObject({ timeMs: 9000, result: { winners: [1] } });
  });

  test('goes on until one racer is left, who wins without a time', () => {
    const two = frogsRules.leave(old, 0);
    expect(frogsRules.next(two)).toEqual({ kind: 'move', seats: [2, 1] });
    expect(frogsRules.leave(two, 2)).toMatchObject({ timeMs: null, result: { winners: [1] } });
  });
});

test.each([
  [0, '1', 'frogs-blocked'],
  [0, '4', 'frogs-no-frog'],
  [0, '0', 'frogs-no-such-stone'],
  [0, '8', 'frogs-no-such-stone'],
  [0, '3.0', 'frogs-unknown-move'],
  [0, '', 'frogs-unknown-move'],
  [0, 'undo', 'frogs-nothing-to-undo'],
  [1, '3', 'frogs-not-racing'],
])('seat %i playing "%s" is refused with %s', (seat, move, code) => {
  expect(frogsRules.play(alone, seat, move, 0).error.code).toBe(code);
});

test('a level is named by text or by number', () => {
  expect(
    [{}, { level: 7 }, { level: '7' }].map((sent) => read(FrogsOptions, sent).value.level),
  ).toEqual(['classic', '7', '7']);
  for (const level of [0, 25, 'easy', null, '0v1', '2v10', '2v']) {
    expect(read(FrogsOptions, { level }).error.message).toContain('from 1 to 24');
  }
});

test('any numbers of frogs make a level, and three a side is the classic', () => {
  const levels = ['1v1', '2v5', '3v3'].map((level) => read(FrogsOptions, { level }).value);
  expect(levels.map(({ level }) => level)).toEqual(['1v1', '2v5', 'classic']);
  expect(levels.map((options) => frogsRules.start(options, [0]).ponds[0].row)).toEqual([
    '>.<',
    '>>.<<<<<',
    '>>>.<<<',
  ]);
});

test('the text picture numbers the stones and shows every row', () => {
  expect(draw(play(play(race, '3 2 1', 0), '5', 1), ['Ann', 'Bo', 'Cy'])).toEqual([
    'Level classic, par 15',
    '  1  2  3  4  5  6  7',
    '  >  >  >  .  <  <  <   Cy: 0 moves',
    '  .  >  >  >  <  <  <   Ann: 3 moves, stuck',
    '  >  >  >  <  .  <  <   Bo: 1 move',
  ]);
});

test('the text picture says who has finished and who gave up', () => {
  const state = frogsRules.leave(play(race, SOLUTION, 0, 9050), 1);
  expect(
    draw(state, ['Ann', 'Bo', 'Cy'])
      .slice(2)
      .map((line) => line.slice(24)),
  ).toEqual(['Cy: 0 moves', 'Ann: 15 moves, finished in 9.1 s', 'Bo: 0 moves, gave up']);
});
