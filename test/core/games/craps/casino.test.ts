import { describe, expect, test } from 'vitest';
import { BETTING_MS } from '../../../../core/games/craps/casino.ts';
import { craps } from '../../../../core/games/craps/index.ts';
import { draw } from '../../../../core/games/craps/text.ts';
import { casino, join, leave, refusal, run } from './shoot.ts';

const { rules, bots } = craps;

describe('a throw settles the layout', () => {
  test.each<[string, string, number, object]>([
    ['a win comes back with its stake', 'bet pass 10, 3+4', 1010, {}],
    ["12 pushes don't pass", 'bet dont-pass 10, 6+6', 1000, {}],
    ["12 pushes don't come", '2+2, bet dont-come 10, 6+6', 1000, {}],
    ['odds pay true odds', 'bet pass 10, 2+2, bet pass-odds 30, 1+3', 1070, {}],
    ['laid odds pay the inverse', 'bet dont-pass 10, 2+3, bet dont-pass-odds 60, 3+4', 1050, {}],
    ['the field pays double on 2 and 12', 'bet field 10, 1+1, bet field 10, 6+6', 1040, {}],
    ['a place bet stays up', '2+2, bet place-6 12, 1+5', 1002, { 'place-6': 12 }],
    ['payouts round down', '2+2, bet place-6 5, 1+5', 1000, { 'place-6': 5 }],
    ['a hardway stays up', '2+2, bet hard-8 5, 4+4', 1040, { 'hard-8': 5 }],
    ['a hardway loses the easy way', '2+2, bet hard-8 5, 5+3', 995, {}],
    ['place bets are off on a come-out', 'bet place-6 6, 3+4, 3+3', 994, { 'place-6': 6 }],
    ['hardways are off on a come-out', 'bet hard-6 5, 3+4, 2+4', 995, { 'hard-6': 5 }],
    ['a come bet travels', '2+2, bet come 10, 4+5', 990, { 'come-9': 10 }],
    [
      'one come bet wins as the next arrives',
      '2+2, bet come 10, 4+5, bet come 25, 4+5',
      985,
      { 'come-9': 25 },
    ],
    ['a seven-out wins a new come bet', '2+2, bet come 10, 4+5, bet come 25, 3+4', 1015, {}],
    [
      'come odds return unplayed on a come-out 7',
      '2+2, bet come 10, 4+5, bet come-9-odds 40, 2+2, 3+4',
      990,
      {},
    ],
    [
      'come odds win nothing on a come-out',
      '2+2, bet come 10, 4+5, bet come-9-odds 40, 2+2, 4+5',
      1010,
      {},
    ],
    [
      "don't come odds work on a come-out",
      '2+2, bet dont-come 10, 4+5, bet dont-come-9-odds 60, 2+2, 3+4',
      1050,
      {},
    ],
    [
      'odds come down with their bet',
      'bet dont-pass 10, 2+2, bet dont-pass-odds 20, down dont-pass',
      1000,
      {},
    ],
    [
      'only contract bets outlast "down all"',
      'bet pass 10, 2+2, bet pass-odds 20, bet field 5, down all',
      990,
      { pass: 10 },
    ],
  ])('%s', (_name, script, chips, bets) => {
    const [player] = run(casino(), script).players;
    expect({ chips: player?.chips, bets: player?.bets }).toEqual({ chips, bets });
  });
});

test.each([
  ['1+1', 'bet pass 4', 'below-minimum'],
  ['bet pass 5, 2+3, bet pass-odds 18', 'bet pass-odds 1', 'below-minimum'],
  ['bet pass 5, 2+3, bet pass-odds 18, bet pass-odds 2', 'bet pass-odds 5', 'odds-too-high'],
  ['1+1', 'bet pass 1001', 'too-few-chips'],
  ['1+1', `bet pass ${'9'.repeat(30)}`, 'too-few-chips'],
  ['1+1', 'bet come 10', 'needs-point'],
  ['bet pass 10', 'bet pass-odds 10', 'needs-point'],
  ['2+2', 'bet pass 10', 'come-out-only'],
  ['bet dont-pass 10, 2+2', 'bet dont-pass 10', 'come-out-only'],
  ['2+2', 'bet come-6 10', 'travels-there'],
  ['2+2', 'bet pass-odds 10', 'needs-flat-bet'],
  ['bet pass 10, 2+2', 'bet pass-odds 31', 'odds-too-high'],
  ['bet pass 10, 2+3, bet pass-odds 40', 'bet pass-odds 5', 'odds-too-high'],
  ['bet pass 10, 4+4, bet pass-odds 50', 'bet pass-odds 5', 'odds-too-high'],
  ['bet dont-pass 10, 2+2, bet dont-pass-odds 60', 'bet dont-pass-odds 5', 'lay-too-high'],
  ['bet pass 10, 2+2', 'down pass', 'contract-bet'],
  ['2+2, bet come 10, 3+3, 2+2', 'down come-6', 'contract-bet'],
  ['1+1', 'down field', 'nothing-there'],
  ['1+1', 'done', 'not-awaited'],
])('after %s, "%s" is refused as %s', (script, move, code) => {
  expect(refusal(run(casino(), script), 0, move)).toBe(code);
});

describe('with several players', () => {
  const three = casino([0, 2, 5]);

  test('the dice pass on after a seven-out only', () => {
    expect(run(three, '1+1, 3+4, 2+2, 2+2').shooter).toBe(0);
    expect(run(three, '2+2, 3+4').shooter).toBe(2);
  });

  test('the others get time to bet after a decision, and can end it', () => {
    const open = run(three, '3+4');
    expect(rules.next(open)).toEqual({ kind: 'move', seats: [2, 5], limitMs: BETTING_MS });
    expect(refusal(open, 0, 'roll')).toBe('betting-open');
    expect(rules.timeoutMove(open, 5)).toBe('done');
    const closed = run(open, 'bet pass 5, 2: bet pass 5, 2: done, 5: done, 5: bet field 5');
    expect(rules.next(closed)).toEqual({ kind: 'move', seats: [0] });
  });

  test('nobody waits before a decision, alone, or for a player with no chips', () => {
    for (const state of [
      run(three, '2+2'),
      run(casino(), '3+4'),
      run(casino([0, 1]), '1: bet pass 1000, 1+1'),
    ]) {
      expect(rules.next(state)).toMatchObject({ kind: 'move', seats: [0] });
      expect(state.betting).toEqual([]);
    }
  });

  test('a leaver keeps all but contract bets, and returns to that stack', () => {
    const gone = leave(run(three, 'bet pass 100, 2+2, bet pass-odds 50, bet place-6 12'), 0);
    expect(rules.score(gone, 0)).toBe(900);
    expect(gone).toMatchObject({ shooter: 2, point: 4 });
    expect(refusal(gone, 0, 'bet field 5')).toBe('not-at-table');
    expect(rules.score(join(gone, 1, 900), 1)).toBe(900);
    expect(rules.score(join(gone, 1, 0), 1)).toBe(0);
    expect(rules.score(join(gone, 0), 0)).toBe(1000);
  });

  test('a bettor who inherits the dice is no longer waited for', () => {
    expect(leave(run(three, '3+4'), 0)).toMatchObject({ shooter: 2, betting: [5] });
  });

  test('an emptied table waits, and the next to come shoots', () => {
    const empty = leave(run(casino(), '2+2'), 0);
    expect(rules.next(empty)).toEqual({ kind: 'move', seats: [] });
    expect(join(empty, 3)).toMatchObject({ shooter: 3, point: null });
  });

  test('the match ends when nobody can afford a bet', () => {
    const allIn = run(casino([0, 1]), 'bet pass 1000, 1: bet pass 996, 2+2');
    expect(rules.next(allIn).kind).toBe('move');
    expect(rules.next(run(allIn, '3+4'))).toEqual({
      kind: 'over',
      result: { winners: [1], reason: 'out-of-chips' },
    });
  });
});

test.each([
  ['pass-line', '1+1', 0, 'bet pass 10'],
  ['pass-line', 'bet pass 10', 0, 'roll'],
  ['pass-line', 'bet pass 10, 3+3', 0, 'bet pass-odds 50'],
  ['pass-line', 'bet pass 10, 3+3, bet pass-odds 50', 0, 'roll'],
  ['dont-pass', 'bet dont-pass 10, 3+3', 0, 'bet dont-pass-odds 60'],
  ['dont-pass', '3+4', 1, 'bet dont-pass 10'],
  ['dont-pass', '3+4, 1: bet dont-pass 10', 1, 'done'],
])('the %s bot after %s in seat %i plays "%s"', (bot, script, seat, move) => {
  expect(bots[bot]?.choose(run(casino([0, 1]), script), seat, 0)).toBe(move);
});

test('the text gives an account of the throw', () => {
  const state = run(casino([0, 1]), 'bet pass 10, bet place-6 6, 1: bet dont-pass 5, 6+6');
  expect(draw(state, ['Ann', 'Bo'])).toEqual([
    'Ann threw [6][6] = 12: lose',
    'Come-out: no point yet',
    'Ann: 990 chips, 984 in hand',
    '  bets: place-6 6',
    '  last throw: pass lost 10',
    'Bo: 1000 chips, 1000 in hand',
    '  last throw: dont-pass returned 5',
    'Still betting ("done" when ready): Bo',
  ]);
});

test('the moves list odds below the minimum where only those still fit', () => {
  const state = run(casino(), 'bet pass 5, 2+2, bet pass-odds 12');
  expect(rules.moves(state, 0)).toContain('bet pass-odds 3');
});
