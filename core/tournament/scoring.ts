import type { Seat } from '../game.ts';
import { sum } from '../sum.ts';
import type { TableOutcome } from '../table/report.ts';
import type { Format, PairingResult } from './view.ts';

/** What one seat took from another: 1, a half or 0. */
export function scoreAgainst(
  { ranks, absent = [] }: TableOutcome,
  seat: Seat,
  other: Seat,
): number {
  if (absent.includes(seat)) return 0;
  if (absent.includes(other)) return 1;
  const placeOf = (one: Seat): number => ranks.findIndex((group) => group.includes(one));
  return (1 + Math.sign(placeOf(other) - placeOf(seat))) / 2;
}

/** Each seat scores the share of the others that it beat. */
export function withPoints(format: Format, outcome: TableOutcome): PairingResult {
  const seats = outcome.ranks.flat().sort((a, b) => a - b);
  const points = seats.map((seat) => {
    if (outcome.absent?.includes(seat)) return 0;
    if (format === 'race') return Number(typeof outcome.timesMs?.[seat] === 'number');
    const others = seats.filter((other) => other !== seat);
    if (others.length === 0) return 1;
    return sum(others.map((other) => scoreAgainst(outcome, seat, other))) / others.length;
  });
  return { ...outcome, points };
}
