// When a tournament's table is done.
import { sum } from '../sum.ts';
import type { View } from './view.ts';

/** Two computer players could otherwise draw for ever. */
const MAX_DRAWS = 10;
/** Between the matches of a tie: long enough to see the result. */
export const NEXT_MATCH_MS = 4000;

/** Whether the table has played its last match. A tie goes on until it is won or forfeited. */
export function isDecided({ status, series, match, result }: View): boolean {
  if (status !== 'finished' || !match) return false;
  if (!series || series.winner !== null || result?.reason === 'called-off') return true;
  const draws = match.number - sum(Object.values(series.wins));
  return draws >= MAX_DRAWS || match.players.some(({ exit }) => exit === 'absent');
}
