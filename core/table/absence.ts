// What a table does about a player who is not there.
import type { Seat } from '../game.ts';
import { type Draft, withSecrets } from './draft.ts';
import { deadlineOf, isServerBot, seatsWhere } from './view.ts';

/** How long a player must be gone before their seat is offered again, or the others go on. */
export const LONG_ABSENCE_MS = 5 * 60_000;
/** How long a game that can do without somebody waits for them. */
export const SHORT_ABSENCE_MS = 30_000;
/** Long enough to see whose turn it was. */
const SKIP_PACE_MS = 1000;
/** How finely a player's quiet presence is stored. Each update is a row written. */
const SEEN_GRAIN_MS = 60_000;

export function lastSeenAt({ view, secrets, world }: Draft, seat: Seat): number {
  return Math.max(view.seats[seat]?.activeAt ?? 0, secrets.seenAt[seat] ?? 0, world.seenAt(seat));
}

/** Notes that these seats' players are there now, unless that is nearly known already. */
export function withSeen(draft: Draft, seats: readonly Seat[]): Draft {
  const { view, secrets, now } = draft;
  const isStale = (at: number, seat: Seat): boolean =>
    seats.includes(seat) && now - Math.max(at, view.seats[seat]?.activeAt ?? 0) > SEEN_GRAIN_MS;
  if (view.status !== 'playing' || !secrets.seenAt.some(isStale)) return draft;
  const seenAt = secrets.seenAt.map((at, seat) => (isStale(at, seat) ? now : at));
  return withSecrets(draft, { seenAt });
}

export function isLongAbsent(draft: Draft, seat: Seat): boolean {
  return draft.now - lastSeenAt(draft, seat) >= LONG_ABSENCE_MS;
}

/** The seats that a match waits for in vain: their players are long gone, and no clock will end it. */
export function abandonedSeats(draft: Draft): Seat[] {
  const { view } = draft;
  return seatsWhere(view, (player, seat) => {
    const isTimed = deadlineOf(view, seat) !== null;
    return (
      view.turn.includes(seat) && !isServerBot(player) && !isTimed && isLongAbsent(draft, seat)
    );
  });
}

/** Infinity while the player is looking. A tab in the background stays connected, and is no sign of them. */
function lookedAt(draft: Draft, seat: Seat): number {
  const hiddenAt = draft.world.hiddenAt(seat);
  if (hiddenAt === null) return lastSeenAt(draft, seat);
  return Math.max(hiddenAt, draft.view.seats[seat]?.activeAt ?? 0);
}

/** When to pass over a seat whose player is away, or null if the game waits for them. */
export function skipAt(draft: Draft, seat: Seat): number | null {
  const { game, view, world } = draft;
  if (!game.rules.awayMove || game.rules.awayMove(view.state, seat) === null) return null;
  // One who has yet to show up has the time that the table's terms give.
  if (view.match?.showUpBy && !view.seats[seat]?.heard) return null;
  const seenAt = lookedAt(draft, seat);
  if (seenAt === Infinity) return null;
  // Otherwise the turn would go round an empty table for ever.
  const takers = seatsWhere(
    view,
    (player, other) => isServerBot(player) || lookedAt(draft, other) > seenAt,
  );
  if (takers.length === 0) return null;
  // A table that has just woken cannot tell how long they have been gone.
  return Math.max(Math.max(seenAt, world.wokeAt) + SHORT_ABSENCE_MS, view.at + SKIP_PACE_MS);
}
