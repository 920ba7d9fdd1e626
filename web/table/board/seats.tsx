import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { type Clock, timeLeftMs } from '../../../core/table/clock.ts';
import { t } from '../../i18n/strings/index.ts';
import { useTicker } from '../../lib/ticker.ts';
import { clockText, LOW_TIME_MS } from '../../lib/time.ts';
import type { LiveTable } from '../session/live-table.ts';
import { botLevel, playedMatch } from '../session/position.ts';

export function Seats({ table }: { readonly table: LiveTable }): JSX.Element {
  const { view } = table.standing.value;
  const seats = [...view.seats.keys()].filter(
    (seat) => view.seats[seat] || view.status === 'waiting',
  );
  return (
    <ul class="seats" aria-label={t().players}>
      {seats.map((seat) => (
        <SeatCard key={seat} table={table} seat={seat} />
      ))}
    </ul>
  );
}

function SeatCard({
  table,
  seat,
}: {
  readonly table: LiveTable;
  readonly seat: Seat;
}): JSX.Element {
  const { view, presence } = table.standing.value;
  const player = view.seats[seat];
  if (!player) return <li class="seat free">{t().freeSeat}</li>;

  // A phone has no room for "(computer)" after the name, so it is a note.
  const name = player.bot ? botLevel(table.game, player.bot) : player.name;
  const mySeats = table.mySeats.value;
  const mine = mySeats.includes(seat);
  const toMove = view.turn.includes(seat);
  const away =
    table.hasConnected.value && !player.bot && !mine && !presence.connected.includes(seat);
  const notes = [
    mine && (mySeats.length === 1 || seat === table.seat.value) && t().you,
    player.bot && t().computer,
    away && t().away,
    player.out && view.status === 'playing' && t().out,
    player.reopened && t().freeSeat,
    player.wins > 0 && t().wins(player.wins),
  ];
  const isWinner = view.result?.winners.includes(seat);
  const looks = [mine && 'mine', away && 'away', toMove && 'to-move', isWinner && 'winner'];
  return (
    <li class={`seat ${looks.filter(Boolean).join(' ')}`}>
      <span class="seat-name">
        <bdi>{name}</bdi>
      </span>{' '}
      <span class="seat-line">
        <b>{playedMatch(view, seat) && table.game.badge(table.position.value.state, seat)}</b>{' '}
        <span class="seat-notes">{notes.filter(Boolean).join(' · ')}</span>
      </span>{' '}
      {toMove && <span class="visually-hidden"> {t().toMove} </span>}
      {player.clock && <Timer clock={player.clock} name={name} now={table.connection.serverNow} />}
      {mine && seat !== table.seat.value && view.status === 'playing' && (
        <button
          type="button"
          aria-label={t().playAs(name)}
          onClick={() => {
            table.picked.value = seat;
          }}
        />
      )}
    </li>
  );
}

function Timer(props: {
  readonly clock: Clock;
  readonly name: string;
  readonly now: () => number;
}): JSX.Element {
  const running = props.clock.since !== null;
  const leftMs = timeLeftMs(props.clock, props.now());
  useTicker(running);
  return (
    <span
      class={`timer ${running ? 'running' : ''} ${leftMs < LOW_TIME_MS ? 'low' : ''}`}
      role="timer"
      aria-label={t().clockOf(props.name)}
    >
      {clockText(leftMs, t().days)}
    </span>
  );
}
