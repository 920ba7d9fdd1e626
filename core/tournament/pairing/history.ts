import { LATE_ENTRY_POINTS } from '../standings.ts';
import type { Entrant, Pairing, Standing } from '../view.ts';

/** An entrant's past, as far as pairing asks. */
export interface History {
  readonly entrant: number;
  readonly points: number;
  /** A late entry's counts as a half. */
  readonly byes: number;
  /** For each table so far, whether they started. */
  readonly starts: readonly boolean[];
  /** By opponent, how often they have met. */
  readonly met: ReadonlyMap<number, number>;
}

/** In the order of the standings. */
export function historiesOf(
  entrants: readonly Entrant[],
  standings: readonly Standing[],
  pairings: readonly Pick<Pairing, 'entrants'>[],
): History[] {
  const histories = new Map(
    standings.map(({ entrant, points }) => {
      const byes = entrants[entrant]?.late ? LATE_ENTRY_POINTS : 0;
      const met = new Map<number, number>();
      return [entrant, { entrant, points, byes, starts: [] as boolean[], met }];
    }),
  );
  for (const { entrants: seated } of pairings) {
    for (const [seat, entrant] of seated.entries()) {
      const history = histories.get(entrant);
      if (!history) continue;
      if (seated.length === 1) history.byes++;
      else history.starts.push(seat === 0);
      for (const other of seated) history.met.set(other, (history.met.get(other) ?? 0) + 1);
    }
  }
  return [...histories.values()];
}

export function meetings(one: History, other: History): number {
  return one.met.get(other.entrant) ?? 0;
}
