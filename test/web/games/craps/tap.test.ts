import { expect, test } from 'vitest';
import type { Spot } from '../../../../core/games/craps/bets.ts';
import type { Bettor } from '../../../../core/games/craps/bettor.ts';
import { spell } from '../../../../core/games/craps/move.ts';
import { moveForTap, type Tool } from '../../../../web/games/craps/tap.ts';
import { casino, run } from '../../../core/games/craps/shoot.ts';

const COME_ON_9 = '2+2, bet come 10, 4+5';

test.each<[string, Spot, Tool, string]>([
  ['1+1', 'pass', 25, 'bet pass 25'],
  ['1+1', 'place-6', 5, 'bet place-6 6'],
  ['bet place-8 7', 'place-8', 10, 'bet place-8 11'],
  ['bet dont-pass 10, 2+3', 'dont-pass-odds', 10, 'bet dont-pass-odds 12'],
  ['bet pass 10, 2+2', 'pass-odds', 100, 'bet pass-odds 30'],
  ['bet pass 5, 2+3, bet pass-odds 18', 'pass-odds', 5, 'bet pass-odds 2'],
  ['bet pass 5, 2+3, bet pass-odds 20', 'pass-odds', 5, 'bet pass-odds 5'],
  ['bet pass 960', 'field', 100, 'bet field 40'],
  [COME_ON_9, 'come-9', 5, 'bet come-9-odds 6'],
  [`${COME_ON_9}, bet come-9-odds 10`, 'come-9', 'down', 'down come-9-odds'],
  ['2+2, bet dont-come 10, 4+5', 'dont-come-9', 'down', 'down dont-come-9'],
])('after %s, a tap on %s with %s is "%s"', (script, spot, tool, move) => {
  const { players, point } = run(casino(), script);
  expect(spell(moveForTap(players[0] as Bettor, spot, tool, point))).toBe(move);
});
