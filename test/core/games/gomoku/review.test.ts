import { expect, it } from 'vitest';
import { doubtAbout, review } from '../../../../core/games/gomoku/review.ts';

/** Each position is a chance for the mover, or a proof such as `+5` or `-4`. */
function reviewOf(positions, winner, best = {}, openingStones = undefined) {
  const verdicts = positions.split(' ').map((text, ply) => {
    const mateIn = /^[+-]/.test(text) ? Number(text) : null;
    const winChance = mateIn === null ? Number(text) : Number(mateIn > 0);
    return { move: best[ply] ?? 'other', winChance, mateIn };
  });
  const moves = verdicts.slice(1).map((_, ply) => `move${ply}`);
  return review(moves, verdicts, winner, openingStones);
}

it('blames the last move that the loser made from a position not yet lost', () => {
  const { findings, chances } = reviewOf('.5 .25 +5 -4 +3 -2 +1 -0', 'black');
  expect(findings).toEqual([{ kind: 'losing-move', ply: 1 }]);
  expect(chances).toEqual([0.5, 0.75, 1, 1, 1, 1, 1, 1]);
  expect(doubtAbout(findings[0])).toBe(1);
});

it('finds a win that was let slip, and blames the later mistake', () => {
  const { findings } = reviewOf('.5 .5 +7 .4 .6 .4 +1 -0', 'black');
  expect(findings).toEqual([
    { kind: 'missed-win', ply: 2 },
    { kind: 'losing-move', ply: 5 },
  ]);
  expect(doubtAbout(findings[0])).toBe(3);
});

it('does not call the winning move a miss because the next search saw less', () => {
  const { findings } = reviewOf('.5 .5 +9 .1 .9', 'black', { 2: 'move2' });
  expect(findings).toEqual([{ kind: 'losing-move', ply: 1 }]);
});

it('blames the costliest move when a hopeless game was given up without a proof', () => {
  expect(reviewOf('.5 .5 .6 .4 .9 .1 .9', 'black').findings).toEqual([
    { kind: 'losing-move', ply: 3 },
  ]);
});

it('looks further back when the game had slid away before the forced win', () => {
  const { findings } = reviewOf('.5 .45 .9 .1 .99 .01 +3 -2', 'black');
  expect(findings).toEqual([{ kind: 'losing-move', ply: 1 }]);
});

it('takes a forced win for the result of an unfinished game, but not of a drawn one', () => {
  expect(reviewOf('.5 .5 +3 -2', null).findings).toEqual([{ kind: 'losing-move', ply: 1 }]);
  expect(reviewOf('.5 .5 +3 -2', 'draw').findings).toEqual([]);
});

it('blames no move for a draw, or for a level game lost on time', () => {
  expect(reviewOf('.5 .5 .5 .5', null).findings).toEqual([]);
  expect(reviewOf('.5 .5 .5 .5', 'white').findings).toEqual([]);
});

it('never blames a first stone', () => {
  expect(reviewOf('.5 .9 .1 .9 .1', 'white').findings).not.toContainEqual(
    expect.objectContaining({ ply: 0 }),
  );
});

it.each([
  ['a forced win', '.5 .5 .5 +7 -6 +5 -4'],
  ['a hopeless position', '.5 .5 .5 .98 .02 .99 .01'],
])('blames no move when the opening itself left %s', (_, positions) => {
  expect(reviewOf(positions, 'white').findings).toEqual([{ kind: 'losing-move', ply: 2 }]);
  expect(reviewOf(positions, 'white', {}, 3).findings).toEqual([]);
});

it('finds no missed win among an opening’s stones', () => {
  const positions = '.5 .5 .5 .5 +9 .5 .5';
  expect(reviewOf(positions, 'draw').findings).toEqual([{ kind: 'missed-win', ply: 4 }]);
  expect(reviewOf(positions, 'draw', {}, 5).findings).toEqual([]);
});
