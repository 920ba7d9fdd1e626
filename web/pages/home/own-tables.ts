import { signal } from '@preact/signals';
import { useCallback, useState } from 'preact/hooks';
import { fetchView } from '../../../client/http.ts';
import type { Seat } from '../../../core/game.ts';
import { isOnDevice } from '../../../core/protocol/paths.ts';
import { isRefused } from '../../../core/refusal.ts';
import { isServerBot, seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { storedUnder } from '../../lib/storage.ts';
import { usePoll } from '../../lib/use-poll.ts';
import { SAVED_PREFIX, type SavedTable } from '../../table/session/saved-table.ts';

/** This many of the latest are kept fresh. Older ones are fetched once, as many at a time. */
const PAGE_SIZE = 20;
const POLL_MS = 20_000;

export interface OwnTable {
  readonly game: GameUi;
  readonly view: View;
  readonly seats: readonly Seat[];
  readonly people: readonly string[];
}

export interface OwnTables {
  /** The latest first. */
  readonly tables: readonly OwnTable[];
  /** Why some of them are missing or out of date, if they are. */
  readonly pending: 'loading' | 'failed' | null;
  /** Absent once all have been asked for. */
  readonly fetchOlder: (() => void) | undefined;
}

/** The last answer about each table, by id. Null for one that is gone. */
const known = signal<Readonly<Record<string, OwnTable | null>>>({});

function remembered(): [id: string, saved: SavedTable][] {
  return storedUnder<SavedTable>(SAVED_PREFIX)
    .filter(([id, { openedAt }]) => openedAt && !isOnDevice(id))
    .sort(([, one], [, other]) => (other.openedAt ?? 0) - (one.openedAt ?? 0));
}

function ownTable(game: GameUi, view: View, { people, seats = [] }: SavedTable): OwnTable {
  const held = people ? seatsWhere(view, ({ person }) => people.includes(person)) : seats;
  return { game, view, seats: held, people: people ?? [] };
}

async function refresh(id: string, saved: SavedTable): Promise<void> {
  const answer = await fetchView(location.origin, id);
  if (isRefused(answer) && answer.error.code !== 'no-table') throw new Error(answer.error.message);
  const table = isRefused(answer)
    ? null
    : ownTable(await loadGame(answer.view.game), answer.view, saved);
  known.value = { ...known.value, [id]: table };
}

/** A request wakes a table's computer players, and with these the match would never end. */
function playsOnAlone({ game, view }: OwnTable): boolean {
  const hasBot = seatsWhere(view, isServerBot).length > 0;
  return hasBot && game.rules.seating(view.options).dropIn === true;
}

/** The tables where this browser was host or player. One that fails holds up none of the others. */
export function useOwnTables(): OwnTables {
  const [count, setCount] = useState(PAGE_SIZE);
  const refreshAll = useCallback(() => {
    const due = remembered()
      .slice(0, count)
      .filter(([id], index) => {
        const table = known.value[id];
        return table === undefined || (table && index < PAGE_SIZE && !playsOnAlone(table));
      });
    return Promise.all(due.map((entry) => refresh(...entry)));
  }, [count]);
  const { hasFailed } = usePoll(refreshAll, POLL_MS);

  const ids = remembered().map(([id]) => id);
  const answers = ids.slice(0, count).map((id) => known.value[id]);
  return {
    tables: answers.flatMap((table) => table ?? []),
    pending: hasFailed ? 'failed' : answers.includes(undefined) ? 'loading' : null,
    fetchOlder: ids.length > count ? () => setCount(count + PAGE_SIZE) : undefined,
  };
}
