// What a tournament's table has to tell it.
import type { Rules, Seat } from '../game.ts';
import type { TableEvent } from './events.ts';
import { unheardSeats } from './forfeit.ts';
import { matchOf, type View } from './view.ts';

/** How often each throw came up, by its faces in rising order: `{"16": 3, "44": 1}`. */
export type Throws = Readonly<Record<string, number>>;

/** How a table came out, after all of its matches. */
export interface TableOutcome {
  /** Groups of seats, best first. */
  readonly ranks: readonly (readonly Seat[])[];
  /** That of the last match's result, or `bye`, `walkover`, `corrected` or `void`. */
  readonly reason: string;
  /** How many were played. */
  readonly matches: number;
  /** The seats that forfeited. They score nothing. */
  readonly absent?: readonly Seat[];
  /** In a series, by seat. */
  readonly wins?: readonly number[];
  /** In a race, by seat, and null for those who did not finish. */
  readonly timesMs?: readonly (number | null)[];
}

/** A table as its tournament's wall shows it. */
export interface Board {
  readonly view: View;
  readonly throws: Throws;
}

export interface Report extends Board {
  readonly outcome: TableOutcome;
}

export function addThrows(...tallies: readonly Throws[]): Throws {
  const total: Record<string, number> = {};
  for (const [faces, count] of tallies.flatMap((tally) => Object.entries(tally)))
    total[faces] = (total[faces] ?? 0) + count;
  return total;
}

export function throwsIn(events: readonly TableEvent[]): Throws {
  return addThrows(
    ...events.map((event) =>
      event.type === 'moved' && event.dice ? { [event.dice.toSorted().join('')]: 1 } : {},
    ),
  );
}

/** Groups of seats by a value for each, the highest first. */
export function ranksBy(values: readonly number[]): Seat[][] {
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((value) => [...values.keys()].filter((seat) => values[seat] === value));
}

/** For a table that is decided. */
export function outcomeOf(rules: Rules, view: View): TableOutcome {
  const { result, series, seats, state } = view;
  if (!result) throw new Error('The match is not over');
  const { number, players } = matchOf(view);
  const absent = [
    ...players.flatMap(({ seat, exit }) => (exit === 'absent' ? seat : [])),
    ...(result.reason === 'called-off' ? unheardSeats(view) : []),
  ];
  const wins = series && seats.map((player) => series.wins[player?.person ?? ''] ?? 0);
  return {
    ranks: wins && absent.length === 0 ? ranksBy(wins) : result.ranks,
    reason: result.reason,
    matches: number,
    ...(absent.length > 0 && { absent }),
    ...(wins && { wins }),
    ...(rules.finishMs && {
      timesMs: seats.map((_, seat) => rules.finishMs?.(state, seat) ?? null),
    }),
  };
}
