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

/** Keeps one request within Cloudflare's CPU time. A match that is longer comes alone. */
const EVENTS_PER_PART = 2000;

export interface RecordLines {
  /** A record on each. */
  readonly lines: string;
  /** If more matches follow, the number of the last one here. */
  readonly next?: number;
}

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
  return recordOf(store, summary);
}

export function listRecords(store: Store, view: View, after: number): RecordLines {
  const listed = summaries(store, view, after, MATCHES_PER_PAGE);
  const end = (listed[0]?.seq ?? 0) + EVENTS_PER_PART;
  const part = listed.filter(({ lastSeq }, index) => index === 0 || (lastSeq ?? view.seq) <= end);
  const next = after + part.length;
  return {
    lines: part.map((summary) => `${JSON.stringify(recordOf(store, summary))}\n`).join(''),
    ...(next < (view.match?.number ?? 0) && { next }),
  };
}

function recordOf(store: Store, summary: MatchSummary): MatchRecord {
  return toRecord(summary, store.history(summary.seq, summary.lastSeq));
}

export function countWins(store: Store, person: string): number {
  return store.matches(0).filter(({ result }) => result && winnerOf(result) === person).length;
}
