import type { JSX } from 'preact';
import { fullTimeMs } from '../../../core/table/clock.ts';
import { seatsWhere } from '../../../core/table/view.ts';
import { playerParts } from '../../player/parts.ts';
import type { LiveTable } from '../../table/session/live-table.ts';

/** With this much time on the clock, nobody sits and waits for a move. */
const SLOW_CLOCK_MS = 3_600_000;

/** Offers notifications while a seat is empty, or while a person's move may be long in coming. */
export function NotifyWhileWaiting({ table }: { readonly table: LiveTable }): JSX.Element | null {
  const parts = playerParts.value;
  const { view, presence } = table.standing.value;
  const mine = table.mySeats.value;
  const isSlow = view.clock !== null && fullTimeMs(view.clock) >= SLOW_CLOCK_MS;
  const awaited = seatsWhere(
    view,
    ({ bot }, seat) =>
      !bot && view.turn.includes(seat) && (isSlow || !presence.connected.includes(seat)),
  );
  const isMyTurn = mine.some((seat) => view.turn.includes(seat));
  const isWaiting = view.status === 'waiting' || (awaited.length > 0 && !isMyTurn);
  return parts && isWaiting ? <parts.NotifyOffer /> : null;
}

/** For someone who may have a seat here in another browser. */
export function FindSeat(): JSX.Element | null {
  const parts = playerParts.value;
  return parts && <parts.FindSeatButton />;
}
