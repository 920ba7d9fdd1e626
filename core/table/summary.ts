import type { Participant } from '../participants.ts';
import type { MatchResult } from '../results.ts';
import type { View } from './view.ts';

/** A match without its moves. Once it is over, it never changes. */
export interface MatchSummary {
  readonly number: number;
  /** The numbers of its first event and of its latest. */
  readonly seq: number;
  readonly lastSeq: number;
  readonly startedAt: number;
  readonly pausedMs?: number;
  readonly endedAt: number | null;
  readonly options: unknown;
  readonly ply: number;
  readonly players: readonly Participant[];
  readonly result: MatchResult | null;
}

/** A page of a table's matches, oldest first. */
export interface MatchList {
  readonly matches: readonly MatchSummary[];
  /** If there are more: what to ask for them with, as `after`. */
  readonly next?: number;
}

export function summaryOf({ match, seq: lastSeq, options, result }: View): MatchSummary | null {
  if (!match) return null;
  const { number, seq, startedAt, pausedMs, endedAt, ply, players } = match;
  return { number, seq, lastSeq, startedAt, pausedMs, endedAt, options, ply, players, result };
}
