// Which listed tables belong in the lobby.
import { gameOf } from '../games/catalog.ts';
import { fullTimeMs } from './clock.ts';
import type { TableState } from './draft.ts';
import { personOf } from './people.ts';
import { isServerBot, type View } from './view.ts';

/** A match without an event for this long is not live, whoever has left it open. */
const IDLE_MS = 15 * 60_000;
/** Computer players stop when nobody looks. */
const BOTS_IDLE_MS = 15_000;
/** Nobody waits at the screen for a game with this much time on the clock. */
const CORRESPONDENCE_MS = 86_400_000;

/** Until when each of the lobby's lists has the table, if nothing more happens. */
interface Prospects {
  readonly openUntil: number;
  readonly liveUntil: number;
  readonly isAnyoneAway: boolean;
}

export function prospectsOf(
  { view, secrets }: TableState,
  now: number,
  presentUntil: (person: string) => number,
): Prospects {
  const players = view.seats.filter((player) => player !== null);
  const people = players.filter((player) => !isServerBot(player));
  const times = people.map(({ person }) => presentUntil(person));
  const playersUntil = Math.max(...times);
  // A host who only watches is waiting for the first players.
  const hostUntil =
    view.status === 'waiting' ? presentUntil(personOf(secrets, secrets.hostHash)) : -Infinity;
  const waitsAway = people.length > 0 && view.status === 'waiting' && isCorrespondence(view);
  const waitingUntil = waitsAway ? Infinity : Math.max(playersUntil, hostUntil);
  const playedUntil =
    people.length === 0 ? view.at + BOTS_IDLE_MS : Math.min(playersUntil, view.at + IDLE_MS);
  return {
    openUntil: hasSeatForAnyone(view) ? waitingUntil : -Infinity,
    liveUntil: view.status === 'playing' && players.length > 0 ? playedUntil : -Infinity,
    isAnyoneAway: times.some((until) => until <= now),
  };
}

/** A seat that the host has offered again does not count, since it needs the invitation. */
function hasSeatForAnyone({ seats, status, game, options }: View): boolean {
  if (!seats.includes(null)) return false;
  return status !== 'playing' || gameOf(game).rules.seating(options).dropIn === true;
}

function isCorrespondence({ clock }: View): boolean {
  return clock !== null && fullTimeMs(clock) >= CORRESPONDENCE_MS;
}
