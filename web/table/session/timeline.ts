import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Participant } from '../../../core/participants.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import type { Match } from '../../../core/table/view.ts';
import { stateAt } from '../records/states.ts';
import { t } from '../strings/index.ts';
import { resultHeadline } from './headline.ts';
import type { LiveTable, Replay } from './live-table.ts';
import { type Matches, openMatches } from './matches.ts';
import { parseMoveQuery, standingMoves } from './move-link.ts';
import { momentOf, playersOf } from './past.ts';
import { livePosition } from './position.ts';
import { openRecordFeed, type RecordFeed, type TableNews } from './record-feed.ts';

/** Which match and which of its moves the page shows. */
export interface Timeline extends RecordFeed {
  readonly matches: Matches;
  /** The number of the match that is shown, or 0 before the first. */
  readonly match: ReadonlySignal<number>;
  /** Whether the table has gone on to another match since. */
  readonly isEarlier: ReadonlySignal<boolean>;
  readonly players: ReadonlySignal<readonly Participant[]>;
  /** Its latest moves, as far back as they are known here. */
  readonly moves: ReadonlySignal<Match['recent']>;
  /** The game's state after all of them. */
  readonly endState: ReadonlySignal<unknown>;
  /** The number of moves in the match. */
  readonly plies: ReadonlySignal<number>;
  /** The number of moves on the board, or about to be once the record is here. */
  readonly ply: ReadonlySignal<number>;
  /** Set while a review is open, so that a rematch does not take a spectator away from it. */
  readonly isReviewing: Signal<boolean>;
  /** Shows the position after so many moves. The latest of the latest match means live play. */
  goTo(ply: number): void;
  /** Shows a match at its end. Without a number, goes back to the present. */
  showMatch(number?: number): void;
}

interface Selection {
  readonly match: number;
  readonly ply: number;
  /** From a link, whose move may have been taken back. */
  readonly line?: number;
}

export function openTimeline(table: LiveTable): Timeline {
  const { game } = table;
  const view = computed(() => table.standing.value.view);
  const latest = computed(() => view.value.match?.number ?? 0);
  const selection = signal(takeLinkedMove(latest.value));
  const match = computed(() => selection.value?.match ?? latest.value);
  const isEarlier = computed(() => match.value !== latest.value);
  const isReviewing = signal(false);
  const matches = openMatches(table);
  const feed = openRecordFeed(game.rules, view.value.id, match);
  const { record } = feed;
  const seen = signal(view.value.match?.recent ?? []);

  const plies = computed(
    () => (isEarlier.value ? record.value?.moves.length : view.value.match?.ply) ?? 0,
  );
  const ply = computed(() => {
    const { ply: wanted = Infinity, line } = selection.value ?? {};
    const takebacks = (line !== undefined && record.value?.takebacks) || [];
    return Math.min(plies.value, standingMoves(takebacks, wanted, line ?? 0));
  });
  const endState = computed(() =>
    isEarlier.value
      ? record.value && stateAt(game.rules, record.value, plies.value)
      : view.value.state,
  );
  const players = computed(() => {
    const known = isEarlier.value ? matches.finished.value.get(match.value) : view.value.match;
    return known?.players ?? (record.value ? playersOf(record.value) : []);
  });

  function replayOf(known: MatchRecord, { ply: wanted, line }: Selection): Replay {
    const state = stateAt(game.rules, known, ply.value);
    const seatCount = view.peek().seats.length;
    const title = t().replaying(
      game.numbering?.count(state) ?? ply.value,
      game.numbering?.count(endState.value) ?? plies.value,
    );
    const isTakenBack = line !== undefined && standingMoves(known.takebacks, wanted, line) < wanted;
    const outcome =
      isEarlier.value && known.result && resultHeadline(game, known.result, players.value);
    return {
      ...momentOf(game, { record: known, everyone: players.value, seatCount }, state, ply.value),
      isEarlier: isEarlier.value,
      title: isTakenBack ? t().takenBack : title,
      detail: isTakenBack
        ? t().takenBackDetail
        : outcome
          ? t().matchResult(known.match, outcome.text)
          : undefined,
    };
  }

  /** Stands in until the record is here. The page covers the board meanwhile. */
  function awaited(): Replay {
    const position = livePosition(game, view.value, table.connection.serverNow);
    const present = view.value.seats.map((player, seat) =>
      player ? { ...player, seat } : undefined,
    );
    return {
      position,
      players: present,
      isEarlier: isEarlier.value,
      title: t().match(match.value),
    };
  }

  effect(() => {
    const selected = selection.value;
    const known = selected && record.value;
    const isHere = known && ply.value <= known.moves.length;
    table.past.value = selected && (isHere ? replayOf(known, selected) : awaited());
  });
  effect(() => {
    if (selection.value) feed.loadRecord();
  });

  function select(number: number, wanted: number): void {
    const isPresent = number === latest.value && wanted >= (view.value.match?.ply ?? 0);
    selection.value = isPresent ? null : { match: number, ply: Math.max(0, wanted) };
  }

  function onNews(news: TableNews): void {
    const { before, after } = news;
    const selected = selection.value;
    const isWhole =
      news.type === 'view' && !isEarlier.value && record.value?.moves.length === before.match?.ply;
    seen.value = movesAfter((isWhole && record.value?.moves) || seen.value, news);
    if (after.match?.number === before.match?.number) {
      const isShorter = (after.match?.ply ?? 0) < (before.match?.ply ?? 0);
      if (selected && isShorter) select(selected.match, selected.ply);
    } else if (table.mySeats.value.length > 0) {
      selection.value = null;
    } else if (!selected && isReviewing.value && before.match) {
      select(before.match.number, Infinity);
    }
    feed.onNews(news);
  }

  return {
    ...feed,
    matches,
    match,
    isEarlier,
    players,
    moves: computed(() => {
      if (record.value?.moves.length === plies.value) return record.value.moves;
      return isEarlier.value ? [] : seen.value;
    }),
    endState,
    plies,
    ply,
    isReviewing,
    goTo: (wanted) => select(match.value, wanted),
    showMatch: (number = latest.value) => select(number, Infinity),
    onNews,
  };
}

function movesAfter(seen: Match['recent'], news: TableNews): Match['recent'] {
  const { before, after } = news;
  const recent = after.match?.recent ?? [];
  if (news.type === 'event' && news.event.type === 'moved') return [...seen, ...recent.slice(-1)];
  if (news.type === 'event' && news.event.type === 'tookBack') {
    return seen.slice(0, news.event.ply - (before.match?.ply ?? 0));
  }
  const isUnbroken =
    after.match?.number === before.match?.number &&
    (news.type === 'event' || after.seq === before.seq);
  if (isUnbroken) return seen;
  // Dice are never taken back, so after a short break the list only grows, and stays on screen.
  const missed = (after.match?.ply ?? 0) - (before.match?.ply ?? 0);
  const isContinued =
    after.match?.number === before.match?.number &&
    after.dice !== null &&
    after.dice.restoredAt === before.dice?.restoredAt;
  const isShort = missed >= 0 && missed <= recent.length;
  return isContinued && isShort ? [...seen, ...recent.slice(recent.length - missed)] : recent;
}

/** Reads the address and clears it, so that a reload shows the present. */
function takeLinkedMove(latest: number): Selection | null {
  const { match = latest, ply, line } = parseMoveQuery(location.search);
  if (location.search) history.replaceState(null, '', location.pathname + location.hash);
  if (match === 0) return null;
  if (ply !== undefined) return { match, ply, line };
  return match === latest ? null : { match, ply: Infinity };
}
