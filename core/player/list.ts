import type { Entries } from '../protocol/feed.ts';
import { ROWS_PER_PAGE } from './limits.ts';
import { byUrgency, type Counts, nameOf, type Row, waitsForPlayer } from './summary.ts';

export interface ListPage extends Counts {
  readonly rows: readonly Row[];
}

/** The topics of a player's feed, with the type of their values. Pages count from 1. */
export type ListTopics = { readonly counts: number } & Record<`page/${number}`, Row>;

export function pageOf(all: readonly Row[], page: number): ListPage {
  return {
    total: all.length,
    waiting: all.filter(({ summary }) => waitsForPlayer(summary)).length,
    rows: all.toSorted(byUrgency).slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE),
  };
}

export function readTopic(all: readonly Row[], topic: string): Entries {
  const { rows, ...counts } = pageOf(all, Number(/^page\/(\d+)$/.exec(topic)?.[1] ?? 0));
  return topic === 'counts' ? counts : Object.fromEntries(rows.map((row) => [nameOf(row), row]));
}
