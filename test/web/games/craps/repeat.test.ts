import { expect, test } from 'vitest';
import { spell } from '../../../../core/games/craps/move.ts';
import { repeatedBets } from '../../../../web/games/craps/repeat.ts';
import { casino, run } from '../../../core/games/craps/shoot.ts';

const SEVEN_OUT = 'bet pass 10, 3+3, bet pass-odds 50, bet place-8 12, 3+4';

test.each([
  ['bet field 15, 1+2', '', ['bet field 15']],
  ['bet field 15, 1+2', 'bet field 15', []],
  ['bet field 15, 1+2', 'bet field 5', ['bet field 10']],
  [SEVEN_OUT, '', ['bet pass 10', 'bet place-8 12']],
  [SEVEN_OUT, 'bet pass 10, bet place-8 12, 2+2', ['bet pass-odds 30']],
  ['2+2, bet place-6 6, 3+3', '', []],
  ['2+2, bet come 10, 4+5', '', ['bet come 10']],
  ['2+2, bet dont-come 10, 4+5, 4+5', '', ['bet dont-come 10']],
  ['bet field 600, 3+3', '', []],
])('after "%s" and then "%s", Repeat makes %j', (script, since, moves) => {
  const decided = run(casino(), script);
  const { players, point } = since ? run(decided, since) : decided;
  expect(repeatedBets(players[0], decided.players[0].settled, point).map(spell)).toEqual(moves);
});
