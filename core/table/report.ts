// What a tournament's table has to tell it.
import type { Seat } from '../game.ts';

/** How often each throw came up, by its faces in rising order: `{"16": 3, "44": 1}`. */
export type Throws = Readonly<Record<string, number>>;

/** How a table came out, after all of its matches. */
export interface Outcome {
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
