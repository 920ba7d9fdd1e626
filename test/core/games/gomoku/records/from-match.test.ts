import * as v from 'valibot';
import { expect, it } from 'vitest';
import { GomokuOptions } from '../../../../../core/games/gomoku/options.ts';
import { writeFragment } from '../../../../../core/games/gomoku/records/formats/link.ts';
import { writeSgf } from '../../../../../core/games/gomoku/records/formats/sgf/write.ts';
import { writableOf } from '../../../../../core/games/gomoku/records/from-match.ts';
import { seatToMove } from '../../../../../core/games/gomoku/rules.ts';
import { play, start } from '../games.ts';
import { readOne } from './read.ts';

function exported(opening, typed) {
  let state = start({ opening });
  const moves = typed.split(', ').map((move) => {
    const seat = seatToMove(state);
    state = play(state, move.replace(' ', ''));
    return { seat, move };
  });
  const players = ['Ada', 'Bo'].map((name, seat) => ({ seat, name }));
  const options = v.parse(GomokuOptions, { opening });
  return writableOf({ options, players, moves, changes: [], result: null });
}

const OFFERED = 'h8, h9, h10, swap, h7, offer 2, keep, g8, g9';

it('keeps the swaps as comments, and the other fifth moves as SGF has them', () => {
  const game = exported('soosyrv-8', `${OFFERED}, g9, a1`);
  expect(game).toMatchObject({ black: 'Bo', white: 'Ada', offers: ['g8'] });
  expect(game.moves.join(' ')).toBe('h8 h9 h10 h7 g9 a1');
  expect(game.comments).toEqual({
    0: 'Opening: soosyrv-8. Ada starts.',
    3: 'Bo swaps to Black.',
    4: 'Ada sets the number of offers to 2.\nBo keeps Black.\nBo offers g8.\nBo offers g9.\nAda picks g9.',
  });
  expect(writeSgf(game)).toMatch(/5A\[gh\].*B\[hf\]C\[Bo swaps to Black\.\]/s);
});

it('keeps every offer of a match that ended before one was picked', () => {
  expect(exported('soosyrv-8', OFFERED).offers).toEqual(['g8', 'g9']);
});

it('keeps the choices of Swap2', () => {
  expect(exported('swap2', 'h8, a1, i9, add, b2, c3, white').comments).toMatchObject({
    3: 'Bo adds two stones.',
    5: 'Ada swaps to White.',
  });
});

it.each([
  ['swap2', 'h8, a1, i9, white, b2, c3', 3],
  ['swap2', 'h8, a1, i9, add, b2, c3, white, d4', 5],
  ['pro', 'h8, h9, h11, a1', 3],
  ['soosyrv-8', `${OFFERED}, g9, a1`, 5],
  ['taraguchi-10', 'h8, keep, h9', 2],
])('counts the stones of %s in %s, also in SGF and in a link', async (opening, moves, count) => {
  const game = exported(opening, moves);
  for (const saved of [writeSgf(game), `https://example.com/study#${writeFragment(game)}`]) {
    expect((await readOne(saved)).openingStones).toBe(count);
  }
});

it('adds no comment to an ordinary game', () => {
  expect(exported('centre', 'h8, i9')).not.toHaveProperty('comments');
});
