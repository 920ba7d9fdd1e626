import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { fetchRecord } from '../../../client/http.ts';
import type { News } from '../../../client/types.ts';
import type { Move } from '../../../core/game.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import { replay } from '../../../core/records/replay.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { View } from '../../../core/table/view.ts';
import type { Position } from '../../games/board.ts';
import { accepted, notify } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import type { LiveTable } from './live-table.ts';
import { pastPosition } from './past.ts';

/** The match so far. Its record is fetched only when asked for, since a crowd may be watching. */
export interface Timeline {
  /** The latest moves, as far back as they are known here. */
  readonly moves: ReadonlySignal<readonly Move[]>;
  /** Null until `loadRecord` has been called, and while a new match's is on its way. */
  readonly record: ReadonlySignal<MatchRecord | null>;
  /** The number of moves on the board, or about to be once the record is here. */
  readonly ply: ReadonlySignal<number>;
  loadRecord(): void;
  /** Shows the position after so many moves. The latest means live play. */
  goTo(ply: number): void;
  onNews(news: News): void;
}

export function openTimeline(table: LiveTable): Timeline {
  const view = computed(() => table.standing.value.view);
  const plies = computed(() => view.value.match?.ply ?? 0);
  const seen = signal<readonly Move[]>(view.value.match?.recent ?? []);
  const record = signal<MatchRecord | null>(null);
  const target = signal<number | null>(null);
  const states = computed(() => record.value && replay(table.game.rules, record.value));
  let wanted = false;
  let fetching = false;
  let newsMeanwhile: News[] = [];

  async function refresh(): Promise<void> {
    if (!wanted || fetching || !view.value.match) return;
    fetching = true;
    newsMeanwhile = [];
    const answer = await fetchRecord(location.origin, view.value.id);
    fetching = false;
    if (isRefused(answer)) {
      wanted = false;
      if (target.value !== null) accepted(answer);
      target.value = null;
      return;
    }
    record.value = answer;
    for (const news of newsMeanwhile.splice(0)) follow(news);
  }

  /** Adds a move to the record. Anything else that changes it is rare, and is fetched. */
  function follow(news: News): void {
    const known = record.value;
    if (fetching) newsMeanwhile.push(news);
    if (news.type === 'reactions') return;
    const ply = news.after.match?.ply ?? 0;
    const isSameMatch = known && known.match === news.after.match?.number;
    if (news.type === 'view' || !isSameMatch) {
      if (!isSameMatch) record.value = null;
      if (!isSameMatch || news.after.seq !== news.before.seq) refresh();
      return;
    }
    const { event } = news;
    if (event.type === 'moved' && ply === known.moves.length + 1) {
      // Not the whole event: a replay takes a step with a `type` for a change of seats.
      const { seat, dice, proof, timedOut, away, at } = event;
      const move = {
        seat,
        person: news.before.seats[seat]?.person ?? '',
        move: event.move,
        dice,
        proof,
        timedOut,
        away,
        elapsedMs: at - known.startedAt,
      };
      record.value = { ...known, moves: [...known.moves, move] };
    } else if (event.type === 'ended') {
      record.value = { ...known, result: event.result };
    } else if (event.type === 'moved' ? ply > known.moves.length : REWRITES.has(event.type)) {
      refresh();
    }
  }

  function loadRecord(): void {
    if (wanted) return;
    wanted = true;
    refresh();
  }

  function goTo(ply: number): void {
    target.value = ply >= plies.value ? null : Math.max(0, ply);
    if (target.value !== null) loadRecord();
  }

  function moment(ply: number | null): Position | null {
    if (ply === null || !record.value || ply > record.value.moves.length) return null;
    return pastPosition(table.game, view.peek(), record.value, states.value?.[ply], ply);
  }

  effect(() => {
    table.past.value = moment(target.value);
  });
  openLinkedMove(view.value, goTo);

  return {
    moves: computed(() =>
      record.value?.moves.length === plies.value ? record.value.moves : seen.value,
    ),
    record,
    ply: computed(() => target.value ?? plies.value),
    loadRecord,
    goTo,
    onNews(news) {
      if (news.type === 'reactions') return;
      const { before, after } = news;
      seen.value = movesAfter(seen.value, news);
      const isNewMatch = after.match?.number !== before.match?.number;
      if (isNewMatch || (target.value ?? -1) >= (after.match?.ply ?? 0)) target.value = null;
      follow(news);
    },
  };
}

const REWRITES: ReadonlySet<string> = new Set(['tookBack', 'sat', 'retired']);

function movesAfter(
  seen: readonly Move[],
  news: Exclude<News, { type: 'reactions' }>,
): readonly Move[] {
  const { before, after } = news;
  if (news.type === 'event' && news.event.type === 'moved') return [...seen, news.event];
  if (news.type === 'event' && news.event.type === 'tookBack') {
    return seen.slice(0, news.event.ply - (before.match?.ply ?? 0));
  }
  const isUnbroken =
    after.match?.number === before.match?.number &&
    (news.type === 'event' || after.seq === before.seq);
  return isUnbroken ? seen : (after.match?.recent ?? []);
}

export function moveLink(view: View, ply: number): string {
  return `${location.origin}/t/${view.id}?match=${view.match?.number}&move=${ply}`;
}

function openLinkedMove(view: View, goTo: (ply: number) => void): void {
  const query = new URLSearchParams(location.search);
  const ply = query.get('move') ?? '';
  if (!/^\d+$/.test(ply) || !view.match) return;
  const match = Number(query.get('match') ?? view.match.number);
  if (match === view.match.number) goTo(Number(ply));
  else notify(t().earlierMatch);
}
