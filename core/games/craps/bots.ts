import type { Bot } from '../../game.ts';
import { maxOdds } from './bets.ts';
import { bettorAt, fault } from './casino.ts';
import { type Move, spell } from './move.ts';
import type { CrapsState } from './rules.ts';

/** Full odds behind this stake pay whole chips on every number. */
const STAKE = 10;

export const thrower: Bot<CrapsState> = { choose: () => 'roll' };

/**
 * Keeps one bet on its line, the cheapest way to play. It is on the clock during a point only as
 * the shooter, so only then does it add odds.
 */
export function lineBettor(line: 'pass' | 'dont-pass'): Bot<CrapsState> {
  return {
    choose(state, seat) {
      const player = state.mode === 'casino' && bettorAt(state, seat);
      if (!player) return 'roll';
      const spot = state.point ? (`${line}-odds` as const) : line;
      const wanted = state.point ? maxOdds(player.bets, spot, state.point) : STAKE;
      const bet: Move = { type: 'bet', spot, amount: Math.min(wanted, player.chips) };
      if (!player.bets[spot] && !fault(state, player, bet)) return spell(bet);
      return seat === state.shooter ? 'roll' : 'done';
    },
  };
}
