import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { isRefused, type Refusal } from '../../../core/refusal.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { muted } from '../../lib/sound.ts';
import { playerParts } from '../../player/parts.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, confirmFirst, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { LanguageMenu } from '../../ui/language-menu.tsx';
import { refusalText } from '../../ui/notice.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { AudienceSection } from '../audience/host.tsx';
import { isDropIn, isHost, isOnServer, matchNumber, send } from '../session/commands.ts';
import { seatName } from '../session/position.ts';
import { nickname } from '../session/saved-table.ts';
import type { TableSession } from '../session/session.ts';
import { summaryOf } from '../session/summary.ts';
import { t } from '../strings/index.ts';
import { HostSection } from './host.tsx';
import { FillSeat } from './seating.tsx';
import { PrivateLink } from './share.tsx';
import { TournamentLink } from './tournament-link.tsx';

interface Props {
  readonly session: TableSession;
}

export function Menu({ session }: Props): JSX.Element {
  const { view } = session.standing.value;
  const about = [
    gameName(session.game),
    summaryOf(session.game, view),
    timeControlText(view.clock),
  ];
  return (
    <Dialog title={t().menu}>
      <p class="muted">{about.filter(Boolean).join(' · ')}</p>
      <div class="row even">
        <Toggle label={common().sound} value={!muted.get()} onChange={(on) => muted.set(!on)} />
        <LanguageMenu />
      </div>
      {view.tournament && <TournamentLink id={view.tournament} look="small" />}
      {(isHost(session) || session.mySeats.value.length > 0) && <SeatSection session={session} />}
      {isHost(session) && isOnServer(session) && <AudienceSection table={session} />}
      {isHost(session) && <HostSection session={session} />}
    </Dialog>
  );
}

function SeatSection({ session }: Props): JSX.Element {
  const { view, presence } = session.standing.value;
  // At a tournament's table, names and seats are the organiser's business.
  const mine = view.tournament ? [] : session.mySeats.value;
  const parts = playerParts.value;
  const match = matchNumber(session);
  const leave = (seat: Seat): void =>
    confirmFirst({
      question: t().leaveQuestion,
      ...(view.status === 'playing' && {
        detail: isDropIn(session) ? t().stepAwayDetail : t().leaveDetail,
      }),
      action: t().leave,
      onConfirm() {
        session.declined.value = true;
        send(session, { type: 'leave', match }, seat);
      },
    });
  // The view does not say which seat is the host's, so the server judges whether they have gone.
  const mayEndForHost =
    view.status === 'playing' &&
    !view.tournament &&
    isDropIn(session) &&
    !isHost(session) &&
    view.seats.some((player, seat) => player && !player.bot && !presence.connected.includes(seat));
  const ending = {
    question: t().endQuestion,
    detail: t().endForHost,
    action: t().end,
    onConfirm: () => send(session, { type: 'call-off', match }, mine[0]),
  };
  return (
    <>
      <h3>{t().yourSeat}</h3>
      {parts && <parts.NotifyToggle />}
      <div class="row wrap even">
        {isOnServer(session) && (
          <Button look="small" onClick={() => showDialog(<PrivateLink session={session} />)}>
            {t().moveSeat}
          </Button>
        )}
        {mine.map((seat) => (
          <Button
            key={`name ${seat}`}
            look="small"
            onClick={() => showDialog(<Rename session={session} seat={seat} />)}
          >
            {mine.length > 1 ? t().renameAs(seatName(session.game, view, seat)) : t().rename}
          </Button>
        ))}
        {mine.map((seat) => (
          <Button key={seat} look="small" onClick={() => leave(seat)}>
            {mine.length > 1 ? t().leaveAs(seatName(session.game, view, seat)) : t().leave}
          </Button>
        ))}
        {mayEndForHost && (
          <Button look="small" onClick={() => confirmFirst(ending)}>
            {t().end}
          </Button>
        )}
      </div>
      <FillSeat session={session} />
    </>
  );
}

function Rename({ session, seat }: Props & { readonly seat: Seat }): JSX.Element {
  const { view } = session.standing.value;
  const [refusal, setRefusal] = useState<Refusal>();
  async function rename(fields: FormData): Promise<void> {
    const name = `${fields.get('name')}`;
    const answer = await session.connection.send({ type: 'rename', name }, seat);
    if (isRefused(answer)) return setRefusal(answer.error);
    if (session.mySeats.value.length === 1) nickname.set(name);
    closeDialog();
  }
  return (
    <Dialog title={t().rename}>
      <form class="stack" onSubmit={onSubmit(rename)}>
        <NameInput label={common().yourName} initial={view.seats[seat]?.name ?? ''} />
        {refusal && <p role="alert">{refusalText(refusal)}</p>}
        <button type="submit" class="button primary">
          {t().saveName}
        </button>
      </form>
    </Dialog>
  );
}
