import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { announce } from '../../lib/announce.ts';
import { StillBoard } from '../../table/board/live-board.tsx';
import { Scoreboard } from '../../table/board/scoreboard.tsx';
import { Status } from '../../table/board/status.tsx';
import { headline } from '../../table/session/headline.ts';
import { moveText } from '../../table/session/narrate.ts';
import { seatName } from '../../table/session/position.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { ErrorMessage } from '../../ui/error-page.tsx';
import { Watchers } from '../../ui/watchers.tsx';
import { Frame } from '../frame/frame.tsx';
import { LobbyStatus } from '../lobby/lists.tsx';
import { type LobbyTable, useLobby } from '../lobby/use-lobby.ts';
import { t } from '../strings/index.ts';
import './tv.css';

/** All that it shows comes from the lobby, so it is no table's spectator and sees no unlisted one. */
export function Tv(): JSX.Element {
  const lobby = useLobby('tv');
  const [table] = lobby.live;
  if (table) return <Match key={table.view.id} table={table} isCutOff={lobby.isCutOff} />;
  const isEmpty = lobby.counts?.live === 0 && !lobby.isCutOff;
  return (
    <Frame title={() => t().tvTitle}>
      {isEmpty ? (
        <ErrorMessage title={t().tvEmpty} detail={t().tvEmptyDetail} />
      ) : (
        <LobbyStatus lobby={lobby} />
      )}
    </Frame>
  );
}

function Match(props: { readonly table: LobbyTable; readonly isCutOff: boolean }): JSX.Element {
  const { game, view, now, watching } = props.table;
  useEffect(() => {
    const last = view.match?.recent.at(-1);
    if (last) announce(moveText(game, seatName(game, view, last.seat), last));
  }, [view.match?.ply]);
  return (
    <main class="tv">
      <header class="bar">
        <a href="/">
          <img src="/icon.svg" alt={common().home} />
        </a>
        <h1>
          {t().tvTitle}{' '}
          <small>
            {gameName(game)} · {summaryOf(game, view)}
          </small>
        </h1>
        <Watchers count={watching} />
      </header>
      <section class="board" aria-label={common().board}>
        <StillBoard game={game} view={view} now={now} />
      </section>
      <Scoreboard game={game} view={view} now={now} isStale={props.isCutOff} />
      <Status
        headline={
          props.isCutOff ? { text: common().reconnecting, tone: 'offline' } : headline(game, view)
        }
      >
        <a class="button" href={`/t/${view.id}`}>
          {common().openTable}
        </a>
      </Status>
    </main>
  );
}
