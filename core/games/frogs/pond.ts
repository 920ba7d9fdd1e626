import type { Seat } from '../../game.ts';
import { levelOf } from './levels.ts';
import { hop, type Row } from './row.ts';

/** One seat's own copy of the level. */
export interface Pond {
  readonly seat: Seat;
  readonly row: Row;
  /** The place that each move so far was made from. Frogs never turn back, so it stays short. */
  readonly path: readonly number[];
  /** The racer's time, once they have finished. */
  readonly timeMs?: number;
  /** The racer went out without finishing. */
  readonly gaveUp?: true;
}

export function pondAfter(level: string, seat: Seat, path: readonly number[]): Pond {
  return { seat, row: path.reduce(hop, levelOf(level).row), path };
}

export function isInPlay({ timeMs, gaveUp }: Pond): boolean {
  return timeMs === undefined && !gaveUp;
}
