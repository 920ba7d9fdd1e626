// A table's matches: the finished ones from the store, and a running one from the view.
import { MATCHES_PER_PAGE } from '../limits.ts';
import type { MatchRecord } from '../records/record.ts';
import type { Refused } from '../refusal.ts';
import { winnerOf } from '../results.ts';
import { refuse } from '../table/refusals.ts';
import { type MatchList, type MatchSummary, summaryOf } from '../table/summary.ts';
import { toRecord } from '../table/to-record.ts';
import type { View } from '../table/view.ts';
import type { Store } from './ports.ts';

function summaries(store: Store, view: View, after: number, limit: number): MatchSummary[] {
  const running = view.status === 'playing' ? summaryOf(view) : null;
  const all = [
    ...store.matches(after, limit),
    ...(running && running.number > after ? [running] : []),
  ];
  return all.slice(0, limit);
}

export function listMatches(store: Store, view: View, after: number): MatchList {
  const next = after + MATCHES_PER_PAGE;
  const matches = summaries(store, view, after, MATCHES_PER_PAGE);
  return { matches, ...(next < (view.match?.number ?? 0) && { next }) };
}

export function readRecord(
  store: Store,
  view: View,
  number = view.match?.number ?? 0,
): MatchRecord | Refused {
  const [summary] = summaries(store, view, number - 1, 1);
  if (summary?.number !== number) return refuse('no-match');
  return toRecord(summary, store.history(summary.seq, summary.lastSeq));
}

export function countWins(store: Store, person: string): number {
  return store.matches(0).filter(({ result }) => result && winnerOf(result) === person).length;
}
