// What a player's list shows of each table and tournament.
import type { Seat } from '../game.ts';
import { tournamentPath } from '../protocol/paths.ts';
import { seatsWhere, type View } from '../table/view.ts';

export const KINDS = ['table', 'tournament'] as const;

/** A table or a tournament. */
export interface Place {
  readonly kind: (typeof KINDS)[number];
  readonly id: string;
}

export interface TableSummary {
  readonly kind: 'table';
  readonly view: View;
  /** Who the player is there: several people if they share a device. */
  readonly people: readonly string[];
  /** The position of the host's token among the player's, or null. */
  readonly host: number | null;
}

export interface TournamentSummary {
  readonly kind: 'tournament';
  readonly name: string;
  readonly game: string;
  readonly status: View['status'];
  readonly round: number;
  readonly createdAt: number;
  /** Where the player is to play now. */
  readonly table: string | null;
  /** The position of the organiser's token among the player's, or null. */
  readonly host: number | null;
}

/** How a place stands for one player. */
export type Summary = TableSummary | TournamentSummary;

export interface Row extends Place {
  /** When something last happened at a table, as far as is known, or when a tournament was made. */
  readonly at: number;
  /** Absent while the place cannot be reached. A socket that says it is hidden may lack it too. */
  readonly summary?: Summary | undefined;
}

export interface Counts {
  readonly total: number;
  readonly waiting: number;
}

export function nameOf({ kind, id }: Place): string {
  return `${kind}.${id}`;
}

export function pathOf({ kind, id }: Place): string {
  return kind === 'table' ? `/t/${id}` : tournamentPath(id);
}

export function seatsOf({ view, people }: TableSummary): Seat[] {
  return seatsWhere(view, ({ person }) => people.includes(person));
}

/** Nobody is kept waiting at a table for one. */
export function waitsForPlayer(summary: Summary | undefined): boolean {
  if (summary?.kind !== 'table') return Boolean(summary?.table);
  const { turn, offer, seats } = summary.view;
  const isAwaited = (seat: Seat): unknown => turn.includes(seat) || offer?.awaiting.includes(seat);
  return seats.length > 1 && seatsOf(summary).some(isAwaited);
}

export function isOver(summary: Summary | undefined): boolean {
  return (summary?.kind === 'table' ? summary.view : summary)?.status === 'finished';
}

/** Those that wait for the player come first and finished ones last, and among equals the latest. */
export function byUrgency(one: Row, other: Row): number {
  const rank = ({ summary }: Row): number =>
    waitsForPlayer(summary) ? 0 : isOver(summary) ? 2 : 1;
  return rank(one) - rank(other) || other.at - one.at;
}
