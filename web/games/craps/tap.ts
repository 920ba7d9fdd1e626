import { BETS, maxOdds, payout, type Spot } from '../../../core/games/craps/bets.ts';
import { type Bettor, smallestBet } from '../../../core/games/craps/bettor.ts';
import type { Move } from '../../../core/games/craps/move.ts';
import type { Point } from '../../../core/games/craps/throw.ts';

export const CHIPS = [5, 10, 25, 100] as const;

/** What a tap on the felt does: lay a chip of this size, or take the bet down. */
export type Tool = (typeof CHIPS)[number] | 'down';

export function moveForTap(player: Bettor, tapped: Spot, tool: Tool, point: Point | null): Move {
  const { kind, number } = BETS[tapped];
  // A come bet on its number shares one target with its odds.
  const odds = kind === 'come' && number ? (`${tapped}-odds` as Spot) : tapped;
  if (tool === 'down') return { type: 'down', spot: player.bets[odds] ? odds : tapped };

  // Payouts round down, so a stake that does not pay in full would cost more than the edge shown.
  const [, unit] = payout(odds, point);
  const held = player.bets[odds] ?? 0;
  const wanted = Math.ceil((held + tool) / unit) * unit - held;
  const room = BETS[odds].behind ? maxOdds(player.bets, odds, point) - held : wanted;
  const amount = Math.min(wanted, room, player.chips);
  return { type: 'bet', spot: odds, amount: Math.max(amount, smallestBet(player, odds, point)) };
}
