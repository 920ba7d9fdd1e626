import type { ProvenMove } from '../dice/types.ts';
import type { Seat } from '../game.ts';
import type { Exit } from '../participants.ts';
import type { MatchResult } from '../results.ts';
import type { Clock } from './clock.ts';
import type { Match, OfferKind } from './view.ts';

export type MatchTerms = Partial<Pick<Match, 'showUpBy' | 'lastThrow' | 'opensAt' | 'startedAt'>>;

/** Something that was decided. Replaying changes never rolls dice or reads a clock. */
export type Change =
  | {
      readonly type: 'sat';
      readonly seat: Seat;
      readonly person: string;
      readonly name: string;
      /** The matches that they have won here before. */
      readonly wins?: number;
      readonly bot?: string;
      readonly remote?: true;
      readonly nonce?: string;
      /** What a player who returns to a drop-in match left with. */
      readonly score?: number;
    }
  | { readonly type: 'left'; readonly seat: Seat; readonly removed?: true }
  | { readonly type: 'renamed'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'reopened'; readonly seat: Seat }
  | {
      readonly type: 'configured';
      readonly listed: boolean;
      readonly analysis: boolean;
      /** Only if the host has just switched it. */
      readonly audienceChat?: boolean;
      /** Only if it has changed, which begins a new series. 0 is none. */
      readonly firstTo?: number;
    }
  /** `revision` is that of the game's rules. Absent means 0. */
  | {
      readonly type: 'started';
      readonly order: readonly Seat[];
      readonly revision?: number;
      /** Only if they are not those of the match before. */
      readonly options?: unknown;
      /** At an arranged table, what its terms make of this match. */
      readonly terms?: MatchTerms;
    }
  | { readonly type: 'heard'; readonly seat: Seat }
  | ({ readonly type: 'moved'; readonly lagMs?: number } & ProvenMove)
  /** The seat is out of the match: it resigned, left or ran out of time. */
  | { readonly type: 'retired'; readonly seat: Seat; readonly exit?: Exit }
  | { readonly type: 'ended'; readonly result: MatchResult }
  | {
      readonly type: 'offered';
      readonly seat: Seat;
      readonly kind: OfferKind;
      readonly next?: true;
    }
  | { readonly type: 'accepted'; readonly seat: Seat }
  | { readonly type: 'declined'; readonly seat: Seat }
  | {
      readonly type: 'tookBack';
      readonly ply: number;
      readonly state: unknown;
      readonly clocks: readonly (Clock | null)[];
    }
  /**
   * The service was down, and deadlines move on by `ms`. Each clock then waits for its
   * player, at the longest `until` then. In the events of version 0.1, none waits.
   */
  | { readonly type: 'paused'; readonly ms: number; readonly until?: number }
  /** The table was restored from a backup, and its dice go on from a new chain. */
  | { readonly type: 'restored'; readonly commitment: string };

/** A change with its place in the table's history. */
export type TableEvent = Change & { readonly seq: number; readonly at: number };

export type EventOf<Type extends Change['type']> = Extract<TableEvent, { type: Type }>;

/** A page of a table's history. */
export interface EventList {
  readonly events: readonly TableEvent[];
  /** The `after` of the following page, if there is one. */
  readonly next?: number;
}
