import type { Pond } from './pond.ts';
import { goalOf, hop, movable, type Row } from './row.ts';

/** The fewest moves from each position that a row can lead to: infinite where all is lost. */
export function survey(start: Row): ReadonlyMap<Row, number> {
  const goal = goalOf(start);
  const distances = new Map<Row, number>();
  // Frogs only go forward, so no position comes round again.
  function distanceFrom(row: Row): number {
    const distance =
      distances.get(row) ??
      (row === goal
        ? 0
        : 1 + Math.min(...movable(row).map((from) => distanceFrom(hop(row, from)))));
    distances.set(row, distance);
    return distance;
  }
  distanceFrom(start);
  return distances;
}

export type Hint =
  | { readonly kind: 'hop'; readonly from: number }
  /** The pond cannot be solved until this many moves are undone. */
  | { readonly kind: 'undo'; readonly count: number };

/** The next step on a shortest way to the finish, for a pond that began as `start`. */
export function hintFor(start: Row, { row, path }: Pond): Hint {
  const ahead = survey(row);
  const distance = ahead.get(row) ?? Infinity;
  const from = movable(row).find((place) => (ahead.get(hop(row, place)) ?? Infinity) < distance);
  if (from !== undefined) return { kind: 'hop', from };
  const all = survey(start);
  const rows = path.map((_, index) => path.slice(0, index + 1).reduce(hop, start));
  return { kind: 'undo', count: rows.filter((past) => all.get(past) === Infinity).length };
}
