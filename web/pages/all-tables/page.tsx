import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ListKind, LOBBY_PAGE_SIZE } from '../../../core/protocol/lobby.ts';
import { GAME_IDS } from '../../games/catalog.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Choice, Select } from '../../ui/fields.tsx';
import { Frame } from '../frame/frame.tsx';
import { LiveBoards, LobbyStatus, OpenTables } from '../lobby/lists.tsx';
import { useLobby } from '../lobby/use-lobby.ts';
import { t } from '../strings/index.ts';
import './page.css';

interface Query {
  readonly list: ListKind;
  readonly game: string;
  readonly page: number;
}

function readQuery(): Query {
  const query = new URLSearchParams(location.search);
  return {
    list: query.get('list') === 'live' ? 'live' : 'open',
    game: GAME_IDS.find((id) => id === query.get('game')) ?? 'all',
    page: Number(/^[1-9]\d{0,5}$/.exec(query.get('page') ?? '') ?? 1),
  };
}

/** The whole lobby, a page at a time. */
export function AllTables(): JSX.Element {
  const [query, setQuery] = useState(readQuery);
  const { list, game, page } = query;
  const lobby = useLobby(`${list}/${game}/${page}`);
  const count = lobby.counts?.[list];
  const pages = count === undefined ? undefined : Math.max(1, Math.ceil(count / LOBBY_PAGE_SIZE));

  function show(change: Partial<Query>): void {
    const next = { ...query, page: 1, ...change };
    const search = new URLSearchParams({ ...next, page: `${next.page}` });
    history.replaceState(history.state, '', `?${search}`);
    setQuery(next);
  }

  useEffect(() => {
    if (pages && page > pages) show({ page: pages });
  }, [page, pages]);

  const counted = (kind: ListKind, title: string): [ListKind, string] => [
    kind,
    lobby.counts ? `${title} (${lobby.counts[kind]})` : title,
  ];
  return (
    <Frame title={() => t().lobbyTitle}>
      <div class="stack all-tables">
        <h1>{t().lobbyTitle}</h1>
        <div class="filters">
          <Choice
            label={t().show}
            value={list}
            choices={[counted('open', t().lobby), counted('live', t().liveNow)]}
            onChange={(kind) => show({ list: kind })}
          />
          <Select
            label={t().games}
            value={game}
            choices={[
              ['all', t().allGames],
              ...GAME_IDS.map((id) => [id, common().games[id].name] as const),
            ]}
            onChange={(id) => show({ game: id })}
          />
          <Pager page={page} pages={pages} onChange={(to) => show({ page: to })} />
        </div>
        <LobbyStatus lobby={lobby} />
        {count === 0 && <p class="muted">{list === 'open' ? t().lobbyEmpty : t().tvEmpty}</p>}
        {list === 'open' ? <OpenTables lobby={lobby} /> : <LiveBoards lobby={lobby} />}
      </div>
    </Frame>
  );
}

/** `pages` is unknown while a page loads. The buttons stay meanwhile, and keep the focus. */
function Pager(props: {
  readonly page: number;
  readonly pages: number | undefined;
  readonly onChange: (page: number) => void;
}): JSX.Element {
  const { page, pages = page } = props;
  const step = (to: number, label: string): JSX.Element => {
    const exists = to >= 1 && to <= pages;
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!exists}
        onClick={() => exists && props.onChange(to)}
      >
        {label}
      </button>
    );
  };
  return (
    <div class="row pager">
      {step(page - 1, t().previous)}
      <span role="status">{props.pages && t().pageOf(page, pages)}</span>
      {step(page + 1, t().next)}
    </div>
  );
}
