import type { JSX } from 'preact';
import { seatsWhere } from '../../../core/table/view.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { LiveBoard } from '../../table/board/live-board.tsx';
import { summaryOf } from '../../table/session/summary.ts';
import { Placeholder } from '../../ui/loading.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { Watchers } from '../../ui/watchers.tsx';
import { t } from '../strings/index.ts';
import { TableRow } from './table-row.tsx';
import type { LobbyView } from './use-lobby.ts';
import './lists.css';

interface Props {
  readonly lobby: LobbyView;
}

export function OpenTables({ lobby }: Props): JSX.Element {
  return (
    <ul class="table-rows">
      {lobby.open.map(({ game, view }) => (
        <TableRow
          key={view.id}
          game={game}
          view={view}
          detail={[
            t().seatsTaken(seatsWhere(view).length, view.seats.length),
            timeControlText(view.clock),
            summaryOf(game, view),
          ].join(' · ')}
        >
          <span class="button small">{t().join}</span>
        </TableRow>
      ))}
    </ul>
  );
}

export function LiveBoards({ lobby }: Props): JSX.Element {
  return (
    <ul class="live-boards">
      {lobby.live.map(({ game, view, now, watching }) => (
        <li key={view.id}>
          <LiveBoard game={game} view={view} now={now} isStale={lobby.isCutOff}>
            {gameName(game)} <Watchers count={watching} />
          </LiveBoard>
        </li>
      ))}
    </ul>
  );
}

/** Says why the lobby is missing or out of date, if it is. */
export function LobbyStatus({ lobby }: Props): JSX.Element | null {
  if (!lobby.isCutOff) return lobby.counts ? null : <Placeholder pending="loading" />;
  return (
    <p class="muted lobby-status" role="status">
      {t().lobbyCutOff}
    </p>
  );
}
