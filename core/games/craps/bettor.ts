import type { Seat } from '../../game.ts';
import {
  BETS,
  type Bets,
  isContract,
  MIN_BET,
  maxOdds,
  numberOf,
  type Outcome,
  outcomeOf,
  type Spot,
  stakes,
  staysUp,
  winnings,
} from './bets.ts';
import type { CrapsRefusalCode } from './refusals.ts';
import { type Point, sumOf, type Throw } from './throw.ts';

export interface Settlement {
  readonly spot: Spot;
  readonly stake: number;
  readonly outcome: Outcome;
  /** The change in the player's worth: winnings, or minus the stake, or 0. */
  readonly net: number;
}

export interface Bettor {
  readonly seat: Seat;
  readonly left: boolean;
  /** In hand, not counting what is on the layout. */
  readonly chips: number;
  readonly bets: Bets;
  /** What the last throw did to this player's bets. */
  readonly settled: readonly Settlement[];
}

function onLayout({ bets }: Bettor): number {
  return stakes(bets).reduce((total, [, stake]) => total + stake, 0);
}

export function worth(bettor: Bettor): number {
  return bettor.chips + onLayout(bettor);
}

/** The table's minimum, or less where that brings odds up to their limit. */
export function smallestBet({ bets }: Bettor, spot: Spot, point: Point | null): number {
  const room = maxOdds(bets, spot, point) - (bets[spot] ?? 0);
  return room > 0 ? Math.min(room, MIN_BET) : MIN_BET;
}

/** Why these chips cannot go on that spot now, or null if they can. */
export function betFault(
  bettor: Bettor,
  spot: Spot,
  amount: number,
  point: Point | null,
): CrapsRefusalCode | null {
  const { chips, bets } = bettor;
  const { kind, dont, number, behind } = BETS[spot];
  if (behind) {
    if (!bets[behind]) return 'needs-flat-bet';
    if (!numberOf(spot, point)) return 'needs-point';
  } else if (kind === 'pass') {
    if (point) return 'come-out-only';
  } else if (kind === 'come') {
    if (number) return 'travels-there';
    if (!point) return 'needs-point';
  }
  if (amount < smallestBet(bettor, spot, point)) return 'below-minimum';
  if (behind && (bets[spot] ?? 0) + amount > maxOdds(bets, spot, point)) {
    return dont ? 'lay-too-high' : 'odds-too-high';
  }
  return amount > chips ? 'too-few-chips' : null;
}

export function withBet(bettor: Bettor, spot: Spot, amount: number): Bettor {
  const bets = { ...bettor.bets, [spot]: (bettor.bets[spot] ?? 0) + amount };
  return { ...bettor, chips: bettor.chips - amount, bets };
}

/** Why nothing can be taken from that spot now, or null if something can. */
export function downFault(
  { bets }: Bettor,
  target: Spot | 'all',
  point: Point | null,
): CrapsRefusalCode | null {
  const held = stakes(bets).filter(([spot]) => target === 'all' || spot === target);
  if (held.length === 0) return 'nothing-there';
  return held.every(([spot]) => isContract(spot, point)) ? 'contract-bet' : null;
}

/** Odds come down with the bet in front of them. Contract bets stay. */
export function takenDown(bettor: Bettor, target: Spot | 'all', point: Point | null): Bettor {
  const bets = { ...bettor.bets };
  let { chips } = bettor;
  for (const [spot, stake] of stakes(bettor.bets)) {
    if (isContract(spot, point) || !['all', spot, BETS[spot].behind].includes(target)) continue;
    chips += stake;
    delete bets[spot];
  }
  return { ...bettor, chips, bets };
}

export function settle(bettor: Bettor, thrown: Throw): Bettor {
  const bets: Partial<Record<Spot, number>> = {};
  const settled: Settlement[] = [];
  let { chips } = bettor;
  for (const [spot, stake] of stakes(bettor.bets)) {
    const outcome = outcomeOf(spot, thrown);
    const won = outcome === 'won' ? winnings(spot, stake, thrown) : 0;
    chips += won;
    if (outcome) settled.push({ spot, stake, outcome, net: outcome === 'lost' ? -stake : won });

    // Whatever lay on the number that a bet travels to was decided by this same throw.
    if (outcome === 'moved') bets[`${spot}-${sumOf(thrown)}` as Spot] = stake;
    else if (!outcome || (outcome === 'won' && staysUp(spot))) bets[spot] = stake;
    else if (outcome !== 'lost') chips += stake;
  }
  return { ...bettor, chips, bets, settled };
}
