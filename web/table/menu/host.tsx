import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import type { Command, CommandOf } from '../../../core/table/schemas.ts';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { confirmFirst } from '../../ui/dialog.tsx';
import { Select, Toggle } from '../../ui/fields.tsx';
import { notify } from '../../ui/notice.tsx';
import { isDropIn, isOnServer, matchNumber, send } from '../session/commands.ts';
import { seatName } from '../session/position.ts';
import { SERIES_LENGTHS } from '../session/series.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';

interface Props {
  readonly session: TableSession;
}

function configure(session: TableSession, change: Omit<CommandOf<'configure'>, 'type'>): void {
  send(session, { type: 'configure', ...change }, 'host');
}

export function HostSection({ session }: Props): JSX.Element {
  const { view, presence } = session.standing.value;
  const isPlaying = view.status === 'playing';
  const canRemove = !isPlaying || isDropIn(session);
  const others = seatsWhere(view, (_player, seat) => !session.mySeats.value.includes(seat));
  const isAway = (seat: Seat): boolean => {
    const { bot, out, reopened } = view.seats[seat] ?? {};
    return !bot && !out && !reopened && !presence.connected.includes(seat);
  };
  const sendAsHost = (command: Command) => (): unknown => send(session, command, 'host');
  function freeSeat(seat: Seat): void {
    const name = seatName(session.game, view, seat);
    const type = canRemove ? 'remove' : 'reopen';
    const detail = canRemove ? isPlaying && t().removeMidMatch : t().reopenDetail;
    confirmFirst({
      question: t()[`${type}Question`](name),
      detail: [canRemove && !view.seats[seat]?.bot && t().removeDetail, detail]
        .filter(Boolean)
        .join(' '),
      action: t()[type](name),
      onConfirm() {
        // Somebody else may have sat down there while the question was open.
        const { seats } = session.standing.value.view;
        if (seats[seat]?.person === view.seats[seat]?.person) send(session, { type, seat }, 'host');
        else notify(t().left(name));
      },
    });
  }
  const ending = {
    question: t().endQuestion,
    action: t().end,
    onConfirm: sendAsHost({ type: 'end', match: matchNumber(session) }),
  };
  const deletion = {
    question: t().deleteQuestion,
    detail: isOnServer(session) ? t().deleteDetail : t().device.deleteDetail,
    action: t().delete,
    onConfirm: sendAsHost({ type: 'delete' }),
  };

  return (
    <>
      <h3>{t().host}</h3>
      {isOnServer(session) && (
        <Toggle
          label={common().listed}
          value={view.listed}
          onChange={(listed) => configure(session, { listed })}
        />
      )}
      {session.game.analysis && !view.strict && isOnServer(session) && (
        <Toggle
          label={common().analysis}
          value={view.analysis}
          onChange={(analysis) => configure(session, { analysis })}
        />
      )}
      <SeriesField session={session} />
      <div class="row wrap even">
        {others
          .filter((seat) => canRemove || isAway(seat))
          .map((seat) => (
            <Button key={seat} look="small" onClick={() => freeSeat(seat)}>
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

/** How many wins decide a series. The finish cannot be moved while one is being played. */
function SeriesField({ session }: Props): JSX.Element | null {
  const { seats, status, series, firstTo = 0 } = session.standing.value.view;
  const isUnderWay = series?.winner === null && Object.keys(series.wins).length > 0;
  if (seats.length < 2 || status === 'playing' || isUnderWay) return null;
  const lengths = [...new Set([0, ...SERIES_LENGTHS, firstTo])].sort((a, b) => a - b);
  return (
    <Select
      label={t().series}
      value={firstTo}
      choices={lengths.map((wins) => [wins, wins ? common().firstTo(wins) : t().noSeries])}
      onChange={(wins) => configure(session, { firstTo: wins })}
    />
  );
}
