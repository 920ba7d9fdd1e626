import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { News } from '../../../client/types.ts';
import type { Rules } from '../../../core/game.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import type { TableEvent } from '../../../core/table/events.ts';
import { evolveThrough } from '../../../core/table/evolve.ts';
import { timedFrom, type View } from '../../../core/table/view.ts';
import { retry } from '../../lib/retry.ts';
import { sourceOf } from '../../lib/table-source.ts';
import type { Pending } from '../../ui/loading.tsx';
import { loadRecord } from '../records/read.ts';
import { addCheckpoints } from '../records/states.ts';

export type TableNews = Exclude<News, { type: 'reactions' }>;

/** One match's record, kept up to date. It is fetched only when asked for, since a crowd may be watching. */
export interface RecordFeed {
  /** Null until `loadRecord` has been called and the record has come. */
  readonly record: ReadonlySignal<MatchRecord | null>;
  /** Why there is no record yet. */
  readonly pending: ReadonlySignal<Pending>;
  loadRecord(): void;
  onNews(news: TableNews): void;
}

/** These change a record in ways that are rare enough to fetch. */
const REWRITES: ReadonlySet<string> = new Set(['tookBack', 'sat', 'retired']);

export function openRecordFeed(
  rules: Rules,
  tableId: string,
  match: ReadonlySignal<number>,
): RecordFeed {
  const held = signal<MatchRecord | null>(null);
  const record = computed(() => (held.value?.match === match.value ? held.value : null));
  const pending = signal<Pending>('loading');
  const isWanted = signal(false);
  let request: AbortController | null = null;
  let newsMeanwhile: TableNews[] = [];

  /** Fetches until it succeeds, and then adds what has happened meanwhile. */
  async function load(fetchIt: () => Promise<MatchRecord | Refused>): Promise<void> {
    request = new AbortController();
    newsMeanwhile = [];
    pending.value = 'loading';
    const onFailure = (): void => {
      pending.value = 'failed';
    };
    const answer = await retry(fetchIt, onFailure, request.signal);
    request = null;
    if (isRefused(answer)) {
      pending.value = answer;
      return;
    }
    held.value = answer;
    for (const news of newsMeanwhile.splice(0)) onNews(news);
  }

  async function fetchWhole(): Promise<MatchRecord | Refused> {
    newsMeanwhile = [];
    const whole = await loadRecord(tableId, match.value);
    if (!isRefused(whole)) await addCheckpoints(rules, whole);
    return whole;
  }

  /** After a break in the connection, a page of events is much less to fetch than a long match. */
  async function catchUp(
    known: MatchRecord,
    { before, after }: TableNews,
  ): Promise<MatchRecord | Refused> {
    const page = await sourceOf(tableId).events(before.seq, after.seq);
    if (isRefused(page)) return page;
    let next: MatchRecord | null = known;
    const reached = evolveThrough(rules, before, page.events, (...step) => {
      if (next && !next.result) next = withEvent(next, ...step);
    });
    return (reached?.seq === after.seq && next) || fetchWhole();
  }

  function onNews(news: TableNews): void {
    const known = record.value;
    const { before, after } = news;
    if (request) newsMeanwhile.push(news);
    if (!known || known.result || (after.match?.number ?? 0) < known.match) return;
    if (news.type === 'view') {
      if (after.seq === before.seq) return;
      held.value = null;
      if (!request) load(() => catchUp(known, news));
      return;
    }
    const next = withEvent(known, news.event, before, after);
    // A record with moves that have been taken back is worse than none.
    if (next || news.event.type === 'tookBack') held.value = next;
    if (!next && !request) load(fetchWhole);
  }

  effect(() => {
    if (!isWanted.value || match.value === 0) return;
    untracked(() => {
      request?.abort();
      request = null;
      if (!record.value?.result) load(fetchWhole);
    });
  });

  return {
    record,
    pending,
    loadRecord() {
      isWanted.value = true;
    },
    onNews,
  };
}

/** The record with an event added, or null if it has to be fetched again. */
function withEvent(
  record: MatchRecord,
  event: TableEvent,
  before: View,
  after: View,
): MatchRecord | null {
  const number = after.match?.number ?? 0;
  if (!after.match || number !== record.match) return number < record.match ? record : null;
  const missing = after.match.ply - record.moves.length;
  if (event.type === 'moved' && missing === 1) {
    // A throw that begins a chain may be the first since a restore, which its record says.
    if (event.proof?.nextChain && before.dice?.restoredAt) return null;
    // Not the whole event: a replay takes a step with a `type` for a change of seats.
    const { seat, move, dice, timedOut, away, at } = event;
    const person = before.seats[seat]?.person ?? '';
    const elapsedMs = at - timedFrom(after.match);
    const made = { seat, person, move, dice, timedOut, away, elapsedMs };
    return { ...record, moves: [...record.moves, made] };
  }
  if (missing > 0 || REWRITES.has(event.type)) return null;
  return event.type === 'ended' ? { ...record, result: event.result } : record;
}
