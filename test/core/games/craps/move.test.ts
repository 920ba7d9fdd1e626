import { expect, test } from 'vitest';
import { tidyMove } from '../../../../core/game.ts';
import { SPOTS } from '../../../../core/games/craps/bets.ts';
import { readMove, spell } from '../../../../core/games/craps/move.ts';
import { isRefused } from '../../../../core/refusal.ts';

function read(typed: string) {
  const move = readMove(tidyMove(typed));
  return isRefused(move) ? move.error.code : spell(move);
}

test('every spot is read by its own name', () => {
  for (const spot of SPOTS) {
    expect(read(`bet ${spot} 5`)).toBe(`bet ${spot} 5`);
    expect(read(`down ${spot}`)).toBe(`down ${spot}`);
  }
});

test.each([
  ['R', 'roll'],
  ['ready', 'done'],
  ['bet place 6 12', 'bet place-6 12'],
  ['bet place6 12', 'bet place-6 12'],
  ["Bet Don't Pass $10", 'bet dont-pass 10'],
  ['bet don’t come 10', 'bet dont-come 10'],
  ['bet 25 chips on the pass line', 'bet pass 25'],
  ['bet hardway 8 5', 'bet hard-8 5'],
  ['bet odds 30', 'bet pass-odds 30'],
  ['bet come odds 6 30', 'bet come-6-odds 30'],
  ['bet come 6', 'bet come 6'],
  ['bet field 1,000', 'bet field 1000'],
  ['ｂｅｔ　ｐａｓｓ　０１０', 'bet pass 10'],
  ['take down place 6', 'down place-6'],
  ['remove all', 'down all'],
])('%s is %s', (typed, recorded) => {
  expect(read(typed)).toBe(recorded);
});

test.each([
  ['hold', 'unknown-move'],
  ['bet', 'unknown-bet'],
  ['bet place-7 10', 'unknown-bet'],
  ['bet hard-5 10', 'unknown-bet'],
  ['bet constructor 10', 'unknown-bet'],
  ['down', 'unknown-bet'],
  ['bet pass', 'no-amount'],
  ['bet pass line', 'no-amount'],
  ['bet place 6', 'no-amount'],
  ['bet pass -10', 'bad-amount'],
  ['bet -10 on pass', 'bad-amount'],
  ['bet pass 7.5', 'bad-amount'],
  ['bet pass 7,5', 'bad-amount'],
  ['bet pass 1e2', 'bad-amount'],
  ['bet pass ten', 'bad-amount'],
])('%s is refused as %s', (typed, code) => {
  expect(read(typed)).toBe(code);
});
