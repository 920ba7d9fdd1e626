import type { JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import type { Diagrams } from '../../table/audience/diagrams.ts';
import { Timer } from '../../table/board/seats.tsx';
import { TournamentLink } from '../../table/menu/tournament-link.tsx';
import { hasOffer, OpenOffer } from '../../table/panel/offers.tsx';
import { isHost } from '../../table/session/commands.ts';
import type { LiveTable } from '../../table/session/live-table.ts';
import { canSit, type TableSession } from '../../table/session/session.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Absence } from './absence.tsx';
import { MatchEnd } from './match-end.tsx';
import { FindSeat, NotifyWhileWaiting } from './player-offer.tsx';
import { ShowUp } from './tournament.tsx';

/** The next step that the status line offers, if there is one. */
export function Prompt(props: {
  readonly session: TableSession;
  readonly diagrams: Diagrams;
}): JSX.Element | null {
  const { session, diagrams } = props;
  const { view, live } = session.standing.value;

  const past = session.past.value;
  const isAway = Boolean(past || diagrams.shown.value);
  const back = (text: string, look = 'small'): JSX.Element => (
    <Button key="back" look={look} onClick={diagrams.backToLive}>
      {text}
    </Button>
  );

  // The card stays through a replay of its match, so that nothing under it moves.
  if (live && view.result && !past?.isEarlier) {
    return <MatchEnd session={session} back={isAway ? back(t().backToEnd, 'back') : null} />;
  }
  if (isAway && !(live && hasOffer(session)))
    return back(view.result ? t().backToLatest : t().backToLive);
  if (!live) return null;
  if (hasOffer(session)) return <OpenOffer table={session} />;
  if (view.tournament) {
    return session.seat.value === null ? (
      <TournamentLink id={view.tournament} look="small" />
    ) : (
      <ShowUp table={session} />
    );
  }
  if (session.seat.value !== null) {
    return (
      <>
        <NotifyWhileWaiting table={session} />
        <Absence table={session} />
      </>
    );
  }
  if (canSit(session)) {
    return (
      <Button
        key="sit"
        look="primary"
        onClick={() => {
          session.declined.value = false;
        }}
      >
        {common().sitDown}
      </Button>
    );
  }
  const wasTooLate = !isHost(session) && location.hash !== '' && view.status !== 'waiting';
  return (
    <div class="spectator">
      <span class="role-label">{wasTooLate ? t().fullChip : t().watchingChip}</span>
      {!isHost(session) && <FindSeat />}
    </div>
  );
}

/** Repeats the player's clock while an open panel has pushed their seat under the board. */
export function OwnClock({ table }: { readonly table: LiveTable }): JSX.Element | null {
  const { view } = table.standing.value;
  const clock = view.seats[table.seat.value ?? -1]?.clock;
  if (!clock || view.status !== 'playing') return null;
  return (
    <span class="own-clock" aria-hidden="true">
      <Timer clock={clock} name="" now={table.connection.serverNow} />
    </span>
  );
}
