import type { JSX } from 'preact';
import { seatsWhere } from '../../../core/table/view.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { LiveBoard } from '../../table/board/live-board.tsx';
import { hasFreeSeat } from '../../table/session/session.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { Placeholder } from '../../ui/loading.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { Watchers } from '../../ui/watchers.tsx';
import { t } from '../strings/index.ts';
import { type Listing, useListings } from './listings.ts';
import { TableRow } from './table-row.tsx';

export function Lobby(): JSX.Element {
  const { answer, hasFailed } = useListings();
  const listings = answer ?? [];
  const pending = hasFailed ? 'failed' : !answer && 'loading';
  const open = listings.filter(({ game, view }) => hasFreeSeat(game, view));
  const live = listings.filter(({ view }) => view.status === 'playing');
  return (
    <>
      {(pending || open.length > 0 || live.length === 0) && (
        <section aria-labelledby="open-tables">
          <h2 id="open-tables">{t().lobby}</h2>
          {pending && <Placeholder pending={pending} />}
          {!pending && open.length === 0 && <p class="muted">{t().lobbyEmpty}</p>}
          <ul class="table-rows">
            {open.map(({ game, view }) => (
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
        </section>
      )}
      {live.length > 0 && (
        <section aria-labelledby="live-now">
          <h2 id="live-now">{t().liveNow}</h2>
          <ul class="tiles live">
            {live.map((listing) => (
              <LiveTile key={listing.view.id} {...listing} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function LiveTile({ game, view, now, watching }: Listing): JSX.Element {
  return (
    <li>
      <LiveBoard game={game} view={view} now={() => now}>
        {gameName(game)} <Watchers count={watching} />
      </LiveBoard>
    </li>
  );
}
