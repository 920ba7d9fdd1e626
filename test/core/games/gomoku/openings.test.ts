import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { equivalentsIn } from '../../../../core/games/gomoku/openings/symmetry.ts';
import { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { gomokuRules as rules, seatToMove } from '../../../../core/games/gomoku/rules.ts';
import { draw } from '../../../../core/games/gomoku/text.ts';
import { attempt, play, start } from './games.ts';

const opened = (opening, moves, options = {}) =>
  moves ? play(start({ opening, ...options }), moves) : start({ opening, ...options });
const legal = (state) => rules.moves(state, seatToMove(state));
const codeOf = (state, move) => attempt(state, move).error?.code;

const FOUR = 'h8 keep h9 keep h10 keep h7';
const TEN = 'g8 g9 g10 g7 g6 f8 f9 h11 h6 a1';

describe('options', () => {
  it.each(['taraguchi-10', 'soosyrv-8'])('make %s a game of renju', (opening) => {
    expect(v.parse(GomokuOptions, { opening }).rule).toBe('renju');
    expect(() => start({ opening, rule: 'standard' })).toThrow(/renju only/);
    expect(() => start({ opening, size: 19 })).toThrow(/size 15/);
  });

  it.each(['pro', 'long-pro', 'swap', 'taraguchi-10', 'soosyrv-8'])(
    'refuse a position with %s',
    (opening) => expect(() => start({ opening, position: 'h8' })).toThrow(/empty board/),
  );
});

// `movers` has the seat that makes each move, and then the one that is to move.
it.each([
  ['swap', 'a1 b2 c3 keep', '00011', [0, 1], 'a1 b2 c3'],
  ['swap', 'a1 b2 c3 swap', '00010', [1, 0], 'a1 b2 c3'],
  ['taraguchi-10', `${FOUR} keep l12 keep`, '01100110011', [0, 1], 'h8 h9 h10 h7 l12'],
  [
    'taraguchi-10',
    'h8 swap h9 swap h10 swap h7 swap l12 swap',
    '01010101010',
    [1, 0],
    'h8 h9 h10 h7 l12',
  ],
  ['taraguchi-10', `${FOUR} offer ${TEN} a1`, '01100110000000000011', [0, 1], 'h8 h9 h10 h7 a1'],
  ['soosyrv-8', 'h8 h9 h10 keep a1 offer2 keep g8 i8 i8', '00011100011', [0, 1], 'h8 h9 h10 a1 i8'],
  ['soosyrv-8', 'h8 h9 h10 swap a1 offer1 swap o1 o1', '0001001011', [0, 1], 'h8 h9 h10 a1 o1'],
])('%s: %s', (opening, moves, movers, seats, stones) => {
  let state = start({ opening });
  let seen = '';
  for (const move of moves.split(' ')) {
    seen += seatToMove(state);
    if (state.rule === 'renju') expect(codeOf(state, 'pass')).toBeDefined();
    state = play(state, move);
  }
  expect(seen + seatToMove(state)).toBe(movers);
  expect(state).toMatchObject({ phase: 'play', seats, moves: stones.split(' ') });
  expect(state).not.toHaveProperty('offers');
  expect(legal(state)).toContain('o15');
});

it.each([
  ['taraguchi-10', '', 1, 'h9', 'centre-first'],
  ['taraguchi-10', 'h8 keep', 9 - 1, 'h10', 'too-far'],
  ['taraguchi-10', 'h8 keep h9 keep', 25 - 2, 'k8', 'too-far'],
  ['taraguchi-10', 'h8 keep h9 keep h10 keep', 49 - 3, 'l8', 'too-far'],
  ['taraguchi-10', `${FOUR} swap`, 81 - 4, 'h3', 'too-far'],
  ['taraguchi-10', `${FOUR} offer`, 225 - 4, 'h8', 'occupied'],
  ['soosyrv-8', 'h8', 9 - 1, 'f8', 'too-far'],
  ['soosyrv-8', 'h8 i9', 25 - 2, 'e5', 'too-far'],
  ['soosyrv-8', 'h8 i9 j10 keep', 225 - 3, 'keep', 'not-a-point'],
  ['pro', '', 1, 'a1', 'centre-first'],
  ['pro', 'h8', 225 - 1, 'h8', 'occupied'],
  ['pro', 'h8 h9', 225 - 25, 'j10', 'too-near'],
  ['long-pro', 'h8 a1', 225 - 49 - 1, 'k8', 'too-near'],
  ['long-pro', 'h8 a1 l8', 225 - 3, 'l8', 'occupied'],
])('%s after "%s" has %i points, and not %s', (opening, moves, count, move, code) => {
  const state = opened(opening, moves);
  expect(legal(state)).toHaveLength(count);
  expect(codeOf(state, move)).toBe(code);
});

it('measures from the first stone on an even board', () => {
  expect(legal(opened('long-pro', 'd5 e5', { size: 8 })).join(' ')).toBe(
    'h8 h7 h6 h5 h4 h3 h2 a1 b1 c1 d1 e1 f1 g1 h1',
  );
});

it('has 26 openings of three stones under the limits of renju, up to symmetry', () => {
  const distinct = (state) => {
    const equivalents = equivalentsIn(state);
    return [...new Set(legal(state).map((point) => equivalents(point).sort()[0]))];
  };
  const first = opened('soosyrv-8', 'h8');
  expect(distinct(first).map((second) => distinct(play(first, second)).length)).toEqual([13, 13]);
});

describe('offers', () => {
  it.each([
    ['h8 h9 h10 keep h7', 'g8', 'i8', 'equivalent-offer'],
    ['h8 h9 h10 keep h7', 'g8', 'g8', 'already-offered'],
    ['h8 h9 h10 keep h7', 'g9', 'g7', undefined],
    ['h8 i9 j10 keep g7', 'h9', 'i8', 'equivalent-offer'],
    // The white stones change places, which leaves the position as it is.
    ['h8 g9 h10 keep i9', 'g8', 'i8', 'equivalent-offer'],
    // A black stone and a white one would.
    ['h8 g9 i9 keep h10', 'g8', 'i8', undefined],
    // This position is symmetrical, but not about the centre.
    ['h8 h9 i8 keep i9', 'g8', 'j8', undefined],
  ])('after %s and %s, %s is %s', (stones, first, second, code) => {
    const state = opened('soosyrv-8', `${stones} offer3 keep ${first}`);
    expect(codeOf(state, second)).toBe(code);
    expect(legal(state).includes(second)).toBe(code === undefined);
  });

  it('are not stones, and are all that White can pick from', () => {
    const state = opened('taraguchi-10', `${FOUR} offer ${TEN}`);
    expect(state).toMatchObject({ moves: ['h8', 'h9', 'h10', 'h7'], offers: TEN.split(' ') });
    expect(legal(state).toSorted()).toEqual(TEN.split(' ').toSorted());
    expect(codeOf(state, 'i8')).toBe('not-offered');
  });
});

it.each([
  ['swap', 'a1 b2 c3', 'Black', 'swap'],
  ['swap', 'a1 b2 c3', 'white', 'keep'],
  ['swap', 'a1 b2 c3', 'add', 'choose-swap'],
  ['swap2', 'a1 b2 c3', 'swap', 'black'],
  ['swap2', 'a1 b2 c3 add d4 e5', 'keep', 'black'],
  ['taraguchi-10', 'h8', 'offer', 'choose-swap'],
  ['taraguchi-10', FOUR, 'offer 10', 'offer'],
  ['taraguchi-10', FOUR, 'offer 5', 'choose-swap-or-offer'],
  ['taraguchi-10', FOUR, 'g8', 'choose-swap-or-offer'],
  ['soosyrv-8', 'h8 h9 h10 keep h7', ' OFFER  ８', 'offer 8'],
  ['soosyrv-8', 'h8 h9 h10 keep h7', '5', 'offer 5'],
  ['soosyrv-8', 'h8 h9 h10 keep h7', 'offer 9', 'choose-offer-count'],
  ['soosyrv-8', 'h8 h9 h10 keep h7', 'offer 0', 'choose-offer-count'],
  ['soosyrv-8', 'h8 h9 h10 keep h7', 'offer', 'choose-offer-count'],
])('%s after %s reads "%s" as %s', (opening, moves, typed, expected) => {
  const played = attempt(opened(opening, moves), typed);
  expect(played.move ?? played.error.code).toBe(expected);
});

it('forbids a pass in the first three moves of renju, unless the match is older than that rule', () => {
  const options = { size: 15, rule: 'renju', opening: 'free' };
  for (const moves of ['', 'h8', 'h8 i9']) {
    expect(codeOf(opened('free', moves, options), 'pass')).toBe('no-pass');
  }
  expect(legal(opened('free', 'h8 i9 j8', options))).toContain('pass');
  expect(legal(rules.start(options, [0, 1], 0))).toContain('pass');
});

describe('a terminal', () => {
  const shown = (opening, moves) => draw(opened(opening, moves), ['Ada', 'Bo']);

  it('shows where the stone may go', () => {
    expect(shown('taraguchi-10', 'h8 swap')).toEqual(
      expect.arrayContaining([
        ' 8 . . . . . . +[X]+ . . . . . .',
        'X Black: Bo   O White: Ada   (for now)',
        'Ada: place stone 2 (white) inside the central 3x3',
      ]),
    );
    expect(shown('pro', 'h8 a1')).toContain(' 8 . . . . . ! ! X ! ! . . . . .');
  });

  it('shows the offers and their equivalents', () => {
    const lines = shown('taraguchi-10', `${FOUR} offer g8`);
    expect(lines).toContain(' 8 . . . . . . * X = . . . . . .');
    expect(lines.at(-1)).toMatch(/^Ada: offer fifth move 2 of 10/);
  });

  it('shows whose choice it is', () => {
    expect(shown('soosyrv-8', 'h8 h9 h10 keep h7 offer2').at(-1)).toBe(
      'Ada: choose swap, keep (fifth moves to offer: 2)',
    );
  });
});
