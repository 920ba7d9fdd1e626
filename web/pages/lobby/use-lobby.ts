import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { NICKNAMES } from '../../../core/nicknames.ts';
import {
  type Listing,
  type ListKind,
  type LobbyIndex,
  type LobbyTopic,
  withNames,
} from '../../../core/protocol/lobby.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { t } from '../../i18n/strings/index.ts';
import { useFeed } from '../../lib/use-feed.ts';
import type { Shown } from '../../table/board/scoreboard.tsx';

export interface LobbyTable extends Listing, Shown {}

export interface LobbyView extends Readonly<Record<ListKind, readonly LobbyTable[]>> {
  /** Absent until the lobby has answered. */
  readonly counts: LobbyIndex['counts'] | undefined;
  /** The lobby cannot be reached, and the rest is as it last was. */
  readonly isCutOff: boolean;
}

const games = signal<Readonly<Record<string, GameUi>>>({});

/** Follows one of the lobby's topics. A table appears once its game has loaded. */
export function useLobby(topic: LobbyTopic): LobbyView {
  const feed = useFeed<Record<string, unknown>>('/api/lobby', [topic]);
  const { index, ...rest } = feed.topics[topic] ?? {};
  const lists = index as LobbyIndex | undefined;
  const listings = rest as Record<string, Listing>;
  const wanted = [...new Set(Object.values(listings).map(({ view }) => view.game))].sort();
  useEffect(() => {
    for (const id of wanted.filter((one) => !games.peek()[one])) {
      loadGame(id).then((game) => {
        games.value = { ...games.peek(), [id]: game };
      });
    }
  }, [wanted.join()]);

  const tablesOf = (kind: ListKind): LobbyTable[] =>
    (lists?.[kind] ?? []).flatMap((id) => {
      const { view, watching } = listings[id] as Listing;
      const game = games.value[view.game];
      return game ? { game, view: withNames(view, translated), watching, now: feed.serverNow } : [];
    });
  return {
    open: tablesOf('open'),
    live: tablesOf('live'),
    counts: lists?.counts,
    isCutOff: feed.trouble !== null,
  };
}

/** The lobby makes up names in English. */
function translated(name: string): string {
  return name.replace(
    /^\w+(?= \d\d$)/,
    (word) => t().nicknames.split(' ')[NICKNAMES.split(' ').indexOf(word)] ?? word,
  );
}
