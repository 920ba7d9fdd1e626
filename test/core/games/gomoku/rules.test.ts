import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { pointName } from '../../../../core/games/gomoku/points.ts';
import { gomokuRules as rules, seatToMove } from '../../../../core/games/gomoku/rules.ts';
import { draw } from '../../../../core/games/gomoku/text.ts';
import { threatsAgainstMover } from '../../../../core/games/gomoku/threats.ts';
import { attempt, drawnGame, play, start, stones } from './games.ts';

const free = (rule = 'freestyle') => start({ rule, opening: 'free' });
const codeOf = (state, move) => attempt(state, move).error?.code;

describe('options', () => {
  it('default to the classic game', () => {
    expect(v.parse(GomokuOptions, {})).toEqual({ size: 15, rule: 'freestyle', opening: 'centre' });
  });

  it.each([
    [{ size: 7 }, /8 to 20/],
    [{ size: 21 }, /8 to 20/],
    [{ size: 9.5 }, /8 to 20/],
    [{ rule: 'caro' }, /freestyle, standard or renju/],
    [{ colour: 'black' }, /The options are/],
    [{ rule: 'renju', size: 19 }, /size 15/],
    [{ position: 'h8 h8' }, /two stones on h8/],
    [{ position: 'h8 z1' }, /not on the board/],
    [{ position: 'h8', opening: 'swap2' }, /empty board/],
    [{ position: stones('a1 a2 a3 a4 a5').join(' ') }, /already over/],
    [{ position: drawnGame(), size: 8 }, /already over/],
  ])('refuse %j', (options, message) => {
    expect(() => v.parse(GomokuOptions, options)).toThrow(message);
  });

  it('spell a position one way, and accept their own output', () => {
    const options = v.parse(GomokuOptions, { position: ' H8  9,7 pass pass ' });
    expect(options).toMatchObject({ position: 'h8 i9', opening: 'free' });
    expect(v.parse(GomokuOptions, options)).toEqual(options);
  });
});

describe('moves', () => {
  it.each([
    ['H8', 'h8'],
    ['8,8', 'h8'],
    ['８，８', 'h8'],
    ['1, 1', 'a15'],
    ['i1', 'i1'],
    ['15,15', 'o1'],
  ])('records %s as %s', (typed, recorded) => {
    expect(attempt(free(), typed).move).toBe(recorded);
  });

  it.each([
    ['h8', 'occupied'],
    ['p1', 'off-board'],
    ['a16', 'off-board'],
    ['a0', 'off-board'],
    ['0,3', 'off-board'],
    ['hello', 'not-a-point'],
    ['black', 'not-a-point'],
    ['pass', 'no-pass'],
  ])('refuses %s as %s', (move, code) => {
    expect(codeOf(play(start(), 'h8'), move)).toBe(code);
  });

  it('refuses the seat that is not to move', () => {
    expect(rules.play(start(), 1, 'h8', 0).error.code).toBe('not-your-turn');
    expect(rules.moves(start(), 1)).toEqual([]);
  });

  it('opens on the centre, of which an even board has four', () => {
    expect(rules.moves(start({ rule: 'renju' }), 0)).toEqual(['h8']);
    expect(rules.moves(start({ size: 8 }), 0)).toEqual(['d5', 'e5', 'd4', 'e4']);
    expect(codeOf(start(), 'a1')).toBe('centre-first');
  });

  it('gives the starting seat the colour that is to move in a given position', () => {
    const state = start({ position: 'h8 i9 j8' });
    expect(state.seats).toEqual([1, 0]);
    expect(rules.next(state)).toEqual({ kind: 'move', seats: [0] });
  });
});

describe('endings', () => {
  it.each(['a1 b1 c1 d1 e1', 'o11 o12 o15 o14 o13', 'k5 l4 m3 n2 o1', 'a11 b12 c13 d14 e15'])(
    '%s wins',
    (line) => {
      const state = play(free(), stones(line, 'h8 h10 f8 f10').slice(0, -1).join(' '));
      expect(state.result).toEqual({ winners: [0], reason: 'five' });
      expect([rules.score(state, 0), rules.score(state, 1)]).toEqual([1, 0]);
      expect(codeOf(state, 'g2')).toBe('game-over');
    },
  );

  it('does not wrap round the edge', () => {
    expect(
      play(start({ size: 20, opening: 'free' }), 'r2 h8 s2 h10 t2 f8 a1 f10 b1').result,
    ).toBeNull();
  });

  it.each([
    ['freestyle', 'black', true],
    ['freestyle', 'white', true],
    ['standard', 'black', false],
    ['standard', 'white', false],
    ['renju', 'white', true],
  ])('an overline under %s by %s wins: %s', (rule, colour, wins) => {
    const five = 'a1 b1 c1 e1 f1';
    const setup = colour === 'black' ? stones(five) : [...stones('', five), 'h8'];
    expect(play(start({ rule, position: setup.join(' ') }), 'd1').result !== null).toBe(wins);
  });

  it('draws on a full board', () => {
    const state = play(start({ size: 8, opening: 'free' }), drawnGame());
    expect(state.result).toEqual({ winners: [], reason: 'full-board' });
  });

  it('draws after two passes in a row, of which a set-up pass is not one', () => {
    const state = play(start({ rule: 'renju' }), 'h8 a1 b1 pass i9 pass');
    expect(state.result).toBeNull();
    expect(play(state, 'pass').result).toEqual({ winners: [], reason: 'passes' });
    expect(play(start({ rule: 'renju', position: 'h8 a1 b1 pass' }), 'pass').result).toBeNull();
  });

  it('is lost by leaving or running out of time', () => {
    expect(rules.leave(start(), 0).result.winners).toEqual([1]);
    expect(rules.timeoutMove(start(), 0)).toBeNull();
  });
});

describe('Swap2', () => {
  it.each([
    ['h8 a1 i9 black', '0001', [1, 0], 0],
    ['h8 a1 i9 white', '0001', [0, 1], 1],
    ['h8 a1 i9 add b2 c3 black', '0001110', [0, 1], 1],
    ['h8 a1 i9 add b2 c3 white', '0001110', [1, 0], 0],
  ])('%s', (moves, movers, seats, next) => {
    let state = start({ opening: 'swap2' });
    let seen = '';
    for (const move of moves.split(' ')) {
      seen += seatToMove(state);
      state = play(state, move);
    }
    expect([seen, state.seats, state.phase, seatToMove(state)]).toEqual([
      movers,
      seats,
      'play',
      next,
    ]);
  });

  it('takes only a choice when one is due, and no pass', () => {
    const proposed = play(start({ opening: 'swap2', rule: 'renju' }), 'h8 a1 i9');
    expect(codeOf(proposed, 'b2')).toBe('choose-or-add');
    expect(codeOf(play(proposed, 'add'), 'pass')).toBe('no-pass');
    expect(codeOf(play(proposed, 'add b2 c3'), 'add')).toBe('choose-colour');
  });

  it('credits the win to the seat, not the colour', () => {
    const state = play(start({ opening: 'swap2' }), 'h8 a1 i8 black a3 j8 a5 k8 a7 l8');
    expect(state.result.winners).toEqual([1]);
  });
});

describe('hints', () => {
  it.each([
    ['freestyle', '', 'g8 h8 i8', 'three f8,three j8'],
    ['freestyle', '', 'g8 h8 j8', 'three i8'],
    ['freestyle', 'f8', 'g8 h8 i8', ''],
    ['freestyle', 'f8', 'g8 h8 i8 j8 c3 d3 e3', 'four k8'],
    ['freestyle', '', 'a1 b1 c1 e1 f1', 'four d1'],
    ['standard', '', 'a1 b1 c1 e1 f1', ''],
  ])('under %s, with Black on "%s" and White on "%s"', (rule, black, white, expected) => {
    const threats = threatsAgainstMover({ size: 15, rule, moves: stones(black, white), given: 0 });
    expect(threats.map(({ kind, cell }) => `${kind} ${pointName(cell, 15)}`).join()).toBe(expected);
  });
});

it('draws the board as text', () => {
  expect(draw(play(start({ size: 8 }), 'd5 h8'), ['Ada', 'Bo'])).toEqual([
    ' 8 . . . . . . .[O]',
    ' 7 . . . . . . . .',
    ' 6 . . . . . . . .',
    ' 5 . . . X . . . .',
    ' 4 . . . . . . . .',
    ' 3 . . . . . . . .',
    ' 2 . . . . . . . .',
    ' 1 . . . . . . . .',
    '   a b c d e f g h',
    'X Black: Ada   O White: Bo',
  ]);
});
