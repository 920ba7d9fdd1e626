import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import type { Command } from '../../../core/table/schemas.ts';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { muted } from '../../lib/sound.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, confirmFirst, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { LanguageMenu } from '../../ui/language-menu.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { isDropIn, isHost, matchNumber, send } from '../session/commands.ts';
import { seatName } from '../session/position.ts';
import type { TableSession } from '../session/session.ts';
import { summaryOf } from '../session/summary.ts';
import { t } from '../strings/index.ts';
import { FillSeat } from './seating.tsx';
import { PrivateLink } from './share.tsx';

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
      {(isHost(session) || session.mySeats.value.length > 0) && <SeatSection session={session} />}
      {isHost(session) && <HostSection session={session} />}
    </Dialog>
  );
}

function SeatSection({ session }: Props): JSX.Element {
  const { view } = session.standing.value;
  const mine = session.mySeats.value;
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
  return (
    <>
      <h3>{t().yourSeat}</h3>
      <div class="row wrap even">
        <Button look="small" onClick={() => showDialog(<PrivateLink session={session} />)}>
          {t().moveSeat}
        </Button>
        {mine.map((seat) => (
          <Button key={seat} look="small" onClick={() => leave(seat)}>
            {mine.length > 1 ? t().leaveAs(seatName(session.game, view, seat)) : t().leave}
          </Button>
        ))}
      </div>
      <FillSeat session={session} />
    </>
  );
}

function HostSection({ session }: Props): JSX.Element {
  const { view, presence } = session.standing.value;
  const isPlaying = view.status === 'playing';
  const canRemove = !isPlaying || isDropIn(session);
  const others = seatsWhere(view, (_player, seat) => !session.mySeats.value.includes(seat));
  const isAway = (seat: Seat): boolean => {
    const { bot, out, reopened } = view.seats[seat] ?? {};
    return !bot && !out && !reopened && !presence.connected.includes(seat);
  };
  const configure = (change: { listed?: boolean; analysis?: boolean }): unknown =>
    send(session, { type: 'configure', ...change }, 'host');
  const sendAsHost = (command: Command) => (): void => {
    closeDialog();
    send(session, command, 'host');
  };
  const ending = {
    question: t().endQuestion,
    action: t().end,
    onConfirm: sendAsHost({ type: 'end', match: matchNumber(session) }),
  };
  const deletion = {
    question: t().deleteQuestion,
    detail: t().deleteDetail,
    action: t().delete,
    onConfirm: sendAsHost({ type: 'delete' }),
  };

  return (
    <>
      <h3>{t().host}</h3>
      <Toggle
        label={common().listed}
        value={view.listed}
        onChange={(listed) => configure({ listed })}
      />
      {session.game.analysis && !view.strict && (
        <Toggle
          label={common().analysis}
          value={view.analysis}
          onChange={(analysis) => configure({ analysis })}
        />
      )}
      <div class="row wrap even">
        {others
          .filter((seat) => canRemove || isAway(seat))
          .map((seat) => (
            <Button
              key={seat}
              look="small"
              onClick={sendAsHost({ type: canRemove ? 'remove' : 'reopen', seat })}
            >
              {(canRemove ? t().remove : t().reopen)(seatName(session.game, view, seat))}
            </Button>
          ))}
      </div>
      <div class="row wrap even">
        {isPlaying && isDropIn(session) && (
          <Button look="small" onClick={() => confirmFirst(ending)}>
            {t().end}
          </Button>
        )}
        <Button look="small danger" onClick={() => confirmFirst(deletion)}>
          {t().delete}
        </Button>
      </div>
    </>
  );
}
