import type { GenericSchema } from 'valibot';
import type { Refused } from './refusal.ts';

/** A place at the table, counted from 0. A match may leave gaps: seats 0, 2 and 5 can play. */
export type Seat = number;

export interface Result {
  /** Empty when nobody won. */
  readonly winners: readonly Seat[];
  /** A short code such as `five` or `resignation`. */
  readonly reason: string;
  /** Groups of seats, best first, leavers included. Without it, the table ranks by score. */
  readonly ranks?: readonly (readonly Seat[])[];
}

export interface Move {
  readonly seat: Seat;
  readonly move: string;
  readonly dice?: readonly number[];
  /** The server made this move because time ran out. */
  readonly timedOut?: true;
  /** The server made this move because the seat's player was away. */
  readonly away?: true;
}

export type Next =
  | {
      readonly kind: 'move';
      /** The seats on the clock. Others may still have legal moves, as craps bettors do. */
      readonly seats: readonly Seat[];
      /** A limit that the game itself sets on this phase. Table clocks rest while it runs. */
      readonly limitMs?: number;
      /** How long a computer player that is on the clock leaves people for moves of their own. */
      readonly waitMs?: number;
    }
  | { readonly kind: 'dice'; readonly count: number }
  | { readonly kind: 'over'; readonly result: Result };

export interface Played<State> {
  readonly state: State;
  /** The move in its one recorded spelling: `roll` for `r`, `h8` for `8,8`. */
  readonly move: string;
}

export interface Seating {
  readonly min: number;
  readonly max: number;
  /** The number of seats when the host names none. */
  readonly usual: number;
  /** People come and go during a match, and the host ends it. Needs `Rules.join`. */
  readonly dropIn?: boolean;
}

/**
 * The rules of a game, as pure functions over plain JSON data. The server judges with them and
 * every client follows along with the same ones, so they hold no secret and no generator.
 */
export interface Rules<Options = unknown, State = unknown> {
  /** Raised when a rule changes. A match stores it, and is judged by the rules that it began with. */
  readonly revision?: number;
  seating(options: Options): Seating;
  /** The computer players on offer at such a table. */
  botNames(options: Options, seatCount: number): readonly string[];
  /** `order` holds the occupied seats, the starter first. `revision` defaults to the latest. */
  start(options: Options, order: readonly Seat[], revision?: number): State;
  next(state: State): Next;
  /** The seat's legal moves. Where a move takes an amount, the smallest stands for all. */
  moves(state: State, seat: Seat): readonly string[];
  /** `move` arrives trimmed, in lower case and in NFKC. `elapsedMs` counts from the start. */
  play(state: State, seat: Seat, move: string, elapsedMs: number): Played<State> | Refused;
  /** Plays a move as `play` spelled it, without judging it: a stored move stands, whatever the rules. */
  apply(state: State, seat: Seat, move: string, elapsedMs: number): State;
  /** If moves wait until every player is there, how long they wait after that. */
  countdownMs?(state: State): number | null;
  /** In a game that is raced, the seat's time, or null if it has not finished. */
  finishMs?(state: State, seat: Seat): number | null;
  /** The options of the level after this one, or null at the last. */
  nextOptions?(options: Options): Options | null;
  /** A move that takes back the seat's last one, and that a strict table therefore refuses. */
  readonly undoMove?: string;
  /** Takes the faces after `next` asked for dice. A move leads to at most one throw. */
  land?(state: State, faces: readonly number[]): State;
  score(state: State, seat: Seat): number;
  /** The move made for a seat whose time ran out, or null if that loses the match. */
  timeoutMove(state: State, seat: Seat): string | null;
  /** The move that passes over a seat whose player is away, or null if the game needs them. */
  awayMove?(state: State, seat: Seat): string | null;
  /** Goes on without a seat, which may end the match. One who was removed forfeits nothing. */
  leave(state: State, seat: Seat, isRemoved?: boolean): State;
  /** Deals a seat into a drop-in match. `score` is what a returning player left with. */
  join?(state: State, seat: Seat, score: number | undefined): State;
}

/** Picks a move for a seat on the clock. `seed` is public, so anyone can repeat the choice. */
export type Bot<State = unknown> = {
  choose(state: State, seat: Seat, seed: number): string;
};

/** The schema and the bots stand apart from the rules, so that a page can load the rules alone. */
export interface Game<Options = unknown, State = unknown> {
  /** Reads options as callers send them (`{}` gives the defaults) and accepts its own output. */
  readonly options: GenericSchema<unknown, Options>;
  readonly rules: Rules<Options, State>;
  /** A name in `rules.botNames` that is missing here runs in the host's browser instead. */
  readonly bots: Readonly<Record<string, Bot<State>>>;
  /** What a commentator may show of such a table's board. Without it, the game has no commentary. */
  diagram?(options: Options): GenericSchema;
}

/** Brings a move as people type it to the form that `Rules.play` reads. */
export function tidyMove(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
}
