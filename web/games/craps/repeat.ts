import { BETS, maxOdds, type Spot } from '../../../core/games/craps/bets.ts';
import {
  type Bettor,
  betFault,
  type Settlement,
  withBet,
} from '../../../core/games/craps/bettor.ts';
import type { Move } from '../../../core/games/craps/move.ts';
import type { Point } from '../../../core/games/craps/throw.ts';

type Bet = Extract<Move, { type: 'bet' }>;

/** The bets that put these stakes back, as far as the point and the player's chips allow now. */
export function repeatedBets(
  player: Bettor,
  decided: readonly Settlement[],
  point: Point | null,
): Bet[] {
  const bets: Bet[] = [];
  let bettor = player;
  for (const settlement of decided) {
    const spot = originOf(settlement.spot);
    const limit = BETS[spot].behind ? maxOdds(bettor.bets, spot, point) : Infinity;
    const amount = Math.min(settlement.stake, limit) - (bettor.bets[spot] ?? 0);
    if (betFault(bettor, spot, amount, point)) continue;
    bets.push({ type: 'bet', spot, amount });
    bettor = withBet(bettor, spot, amount);
  }
  return bets;
}

/** A come bet is decided on its number, but made on the come line. */
function originOf(spot: Spot): Spot {
  return spot.replace(/come-\d+$/, 'come') as Spot;
}
