import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { winnerOf } from '../../../core/results.ts';
import { type Clock, timeLeftMs } from '../../../core/table/clock.ts';
import { t } from '../../i18n/strings/index.ts';
import { useTicker } from '../../lib/ticker.ts';
import { clockText, LOW_TIME_MS } from '../../lib/time.ts';
import type { LiveTable } from '../session/live-table.ts';
import { botLevel, lastPlayerAt } from '../session/position.ts';

/** The players on one side of the board. As at a real table, the viewer's own seat is the near one. */
export function Seats(props: {
  readonly table: LiveTable;
  readonly side: 'far' | 'near';
}): JSX.Element | null {
  const { table, side } = props;
  const { view } = table.standing.value;
  const isPair = view.seats.length <= 2;
  const near = table.mySeats.value[0] ?? (isPair ? 0 : null);
  const players = table.past.value?.players ?? view.seats;
  const seats = [...view.seats.keys()].filter(
    (seat) => (seat === near) === (side === 'near') && (players[seat] || isPair || !view.match),
  );
  if (seats.length === 0) return null;
  return (
    <ul
      class={`seats ${side} ${seats.length > 1 ? `crowded of-${seats.length}` : ''}`}
      aria-label={t().players}
    >
      {seats.map((seat) => (
        <SeatCard key={seat} table={table} seat={seat} />
      ))}
    </ul>
  );
}

function SeatCard(props: { readonly table: LiveTable; readonly seat: Seat }): JSX.Element {
  const { table, seat } = props;
  const { view, presence, role } = table.standing.value;
  const past = table.past.value;
  const shown = (past?.players ?? view.seats)[seat];
  if (!shown) return <li class="seat free">{t().freeSeat}</li>;

  const { person, bot } = shown;
  // In a replay, the seat may be somebody else's by now.
  const player = view.seats[seat]?.person === person ? view.seats[seat] : null;
  // A phone has no room for "(computer)" after the name, so it is a note.
  const name = bot ? botLevel(table.game, bot) : shown.name;
  const { state, result } = table.position.value;
  const mine = role.people.includes(person);
  const isPlaying = player && view.status === 'playing';
  // A player needs the clocks even while looking at an earlier match.
  const isCurrent = player && (!past?.isEarlier || table.mySeats.value.length > 0);
  const toMove = isCurrent && view.turn.includes(seat);
  const away =
    table.hasConnected.value && !bot && !mine && !(player && presence.connected.includes(seat));
  const wins = view.series ? view.series.wins[person] : player?.wins;
  const notes = [
    mine && (table.mySeats.value.length < 2 || seat === table.seat.value) && t().you,
    bot && t().computer,
    away && t().away,
    isPlaying && player.out && t().out,
    player?.reopened && t().freeSeat,
    wins && t().wins(wins),
  ];
  const hasPlayed = past || lastPlayerAt(view.match?.players ?? [], seat)?.person === person;
  const isWinner = result && winnerOf(result) === person;
  const looks = [mine && 'mine', away && 'away', toMove && 'to-move', isWinner && 'winner'];
  return (
    <li class={`seat ${looks.filter(Boolean).join(' ')}`}>
      <span class="seat-name">
        <bdi>{name}</bdi>
      </span>{' '}
      <b class="seat-badge">{hasPlayed && table.game.badge(state, seat)}</b>{' '}
      <span class="seat-notes">{notes.filter(Boolean).join(' · ')}</span>{' '}
      {toMove && <span class="visually-hidden"> {t().toMove} </span>}
      {isCurrent && player.clock && (
        <Timer
          clock={player.clock}
          name={name}
          now={table.connection.serverNow}
          isUnknown={view.status === 'playing' && table.standing.value.trouble !== null}
        />
      )}
      {mine && isPlaying && seat !== table.seat.value && (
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

export function Timer(props: {
  readonly clock: Clock;
  readonly name: string;
  readonly now: () => number;
  /** Without a connection, a clock that was stopped may be running, and one that ran may be waiting. */
  readonly isUnknown?: boolean;
}): JSX.Element {
  const running = props.clock.since !== null && !props.isUnknown;
  const leftMs = timeLeftMs(props.clock, props.now());
  useTicker(running);
  return (
    <span
      class={`timer ${running ? 'running' : ''} ${leftMs < LOW_TIME_MS && !props.isUnknown ? 'low' : ''}`}
      role="timer"
      aria-label={t().clockOf(props.name)}
    >
      {props.isUnknown ? '–:––' : clockText(leftMs, t().days)}
    </span>
  );
}
