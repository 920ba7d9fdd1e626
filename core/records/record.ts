import type { DiceState, ProvenMove, Restore } from '../dice/types.ts';
import type { Result, Seat } from '../game.ts';
import type { Exit } from '../participants.ts';
import type { MatchResult } from '../results.ts';

/** One match, with all that is needed to replay and verify it. */
export interface MatchRecord<Options = unknown> extends RecordFile<Options> {
  readonly result: MatchResult | null;
}

/** A record as a file may have it. In those of version 0.1, no result is ranked and no id is given. */
export interface RecordFile<Options = unknown> {
  /** The table's id. */
  readonly id: string;
  readonly game: string;
  readonly options: Options;
  /** The revision of the game's rules that the match was played under. Absent means 0. */
  readonly revision?: number;
  readonly match: number;
  readonly startedAt: number;
  /** The service's outages since then, which `elapsedMs` leaves out. */
  readonly pausedMs?: number;
  /** Who was there at the start, in playing order. */
  readonly players: readonly RecordedPlayer[];
  /** The dice before the match's first throw. */
  readonly dice: DiceState | null;
  /** Moves that were taken back are left out. */
  readonly moves: readonly RecordedMove[];
  readonly changes: readonly SeatChange[];
  readonly takebacks: readonly Takeback[];
  readonly result: (Result & Partial<MatchResult>) | null;
}

/** Play went back from one number of moves to another. */
export interface Takeback {
  readonly from: number;
  readonly to: number;
}

export interface RecordedPlayer {
  readonly seat: Seat;
  readonly person: string;
  readonly name: string;
  readonly bot?: string;
}

export interface RecordedMove extends ProvenMove {
  readonly person: string;
  /** Since the start of the match. */
  readonly elapsedMs: number;
  /** On the first throw after the table was restored from a backup. */
  readonly restored?: Restore;
}

interface Join extends RecordedPlayer {
  readonly type: 'join';
  readonly ply: number;
  /** What a returning player had left with. */
  readonly score?: number;
  readonly nonce?: string;
  /** The seat had been offered again, and its new player goes on where the old one stopped. */
  readonly takesOver?: true;
}

/** Somebody joined or left once `ply` moves had been made. */
export type SeatChange =
  | Join
  | { readonly type: 'leave'; readonly ply: number; readonly seat: Seat; readonly exit?: Exit };
