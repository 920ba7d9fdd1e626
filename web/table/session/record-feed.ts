import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { fetchRecord } from '../../../client/http.ts';
import type { News } from '../../../client/types.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import { isRefused } from '../../../core/refusal.ts';
import { retry } from '../../lib/retry.ts';
import type { Pending } from '../../ui/loading.tsx';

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

export function openRecordFeed(tableId: string, match: ReadonlySignal<number>): RecordFeed {
  const held = signal<MatchRecord | null>(null);
  const record = computed(() => (held.value?.match === match.value ? held.value : null));
  const pending = signal<Pending>('loading');
  const isWanted = signal(false);
  let request: AbortController | null = null;
  let newsMeanwhile: TableNews[] = [];

  async function refresh(): Promise<void> {
    request?.abort();
    request = null;
    if (match.value === 0 || record.value?.result) return;
    request = new AbortController();
    pending.value = 'loading';
    const answer = await retry(
      () => {
        newsMeanwhile = [];
        return fetchRecord(location.origin, tableId, match.value);
      },
      () => {
        pending.value = 'failed';
      },
      request.signal,
    );
    request = null;
    if (isRefused(answer)) {
      pending.value = answer;
      return;
    }
    held.value = answer;
    for (const news of newsMeanwhile.splice(0)) onNews(news);
  }

  function onNews(news: TableNews): void {
    const known = record.value;
    if (request) newsMeanwhile.push(news);
    if (!known || known.result || (news.after.match?.number ?? 0) < known.match) return;
    const next = withNews(known, news);
    // A record with moves that may have been taken back is worse than none.
    if (next || news.type === 'view' || news.event.type === 'tookBack') held.value = next;
    if (!next && !request) refresh();
  }

  effect(() => {
    if (isWanted.value && match.value > 0) untracked(refresh);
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

/** The record with the news added, or null if it has to be fetched again. */
function withNews(record: MatchRecord, news: TableNews): MatchRecord | null {
  const { before, after } = news;
  if (after.match?.number !== record.match) return null;
  if (news.type === 'view') return after.seq === before.seq ? record : null;
  const { event } = news;
  const missing = after.match.ply - record.moves.length;
  if (event.type === 'moved' && missing === 1) {
    // Not the whole event: a replay takes a step with a `type` for a change of seats.
    const { seat, move, dice, proof, timedOut, away, at } = event;
    const person = before.seats[seat]?.person ?? '';
    const elapsedMs = at - after.match.startedAt;
    const made = { seat, person, move, dice, proof, timedOut, away, elapsedMs };
    return { ...record, moves: [...record.moves, made] };
  }
  if (missing > 0 || REWRITES.has(event.type)) return null;
  return event.type === 'ended' ? { ...record, result: event.result } : record;
}
