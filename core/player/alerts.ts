// What is worth a notification. Each is read from how a place stands, so none can be out of date.
import { fullTimeMs } from '../table/clock.ts';
import type { Player } from '../table/view.ts';
import {
  pathOf,
  type Summary,
  seatsOf,
  type TableSummary,
  type TournamentSummary,
} from './summary.ts';

/** Time is nearly out when this share of the clock is left, or the least lead if that is more. */
const LOW_TIME_SHARE = 0.1;
const LEAST_LEAD_MS = 15_000;

export interface Alert {
  /** A player is told once for each. */
  readonly id: string;
  readonly reason: 'sat' | 'turn' | 'low-time' | 'round';
  readonly game: string;
  /** Of the other people at the table, the latest to act first, or of the tournament. */
  readonly names: readonly string[];
  /** Of the board that a tap opens. */
  readonly path: string;
}

export function alertOf(summary: Summary, now: number): Alert | null {
  return summary.kind === 'table' ? tableAlert(summary, now) : roundAlert(summary);
}

function roundAlert({ table, game, name }: TournamentSummary): Alert | null {
  if (table === null) return null;
  const path = pathOf({ kind: 'table', id: table });
  return { id: `round ${table}`, reason: 'round', game, names: [name], path };
}

function tableAlert(summary: TableSummary, now: number): Alert | null {
  const { view, people } = summary;
  const others = view.seats
    .filter((player) => player !== null)
    .filter(({ bot, person }) => bot === undefined && !people.includes(person))
    .sort((one, other) => other.activeAt - one.activeAt);
  const alert = (reason: Alert['reason'], occasion: string): Alert => ({
    id: `${reason} ${occasion}`,
    reason,
    game: view.game,
    names: others.map(({ name }) => name),
    path: pathOf({ kind: 'table', id: view.id }),
  });

  const [mover] = playersToMove(summary);
  // It changes when the player acts, so dice that are thrown while they are away tell them only once.
  const turn = `${view.match?.number} ${mover?.activeAt}`;
  if (now >= lowTimeAt(summary)) return alert('low-time', turn);
  if (others.length === 0) return null;
  const isFirstMoveAhead = !view.match || (view.match.number === 1 && view.match.ply === 0);
  if (isFirstMoveAhead && !view.result) {
    return alert('sat', `${others.map(({ person }) => person).sort()}`);
  }
  return mover ? alert('turn', turn) : null;
}

/** Infinity if no clock of the player's is running, or if its turn began with so little. */
export function lowTimeAt(summary: Summary): number {
  if (summary.kind !== 'table' || !summary.view.clock) return Infinity;
  const leadMs = Math.max(LEAST_LEAD_MS, fullTimeMs(summary.view.clock) * LOW_TIME_SHARE);
  return Math.min(
    ...playersToMove(summary).flatMap(({ clock }) =>
      clock && clock.since !== null && clock.remainingMs > leadMs
        ? Math.floor(clock.since + clock.remainingMs - leadMs)
        : [],
    ),
  );
}

function playersToMove(summary: TableSummary): Player[] {
  const { turn, seats } = summary.view;
  return seatsOf(summary).flatMap((seat) => (turn.includes(seat) && seats[seat]) || []);
}
