// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, STRIDE } from '../grid.ts';
import type { Side } from './lines.ts';
import { bitOf, rowOf } from './lines.ts';
import { FOUL, FOUR, THREAT_COUNT, THREE, type Threat } from './threats.ts';

/** 1 if just one of the two reaches the bar. It is read off the signs, to spare a branch. */
function crosses(bar: Threat, from: Threat, to: Threat): number {
  return ((from - bar) ^ (to - bar)) >>> 31;
}

const TALLIED = (1 << FOUL) | (-1 << THREE);

/** Whether such a change has to be recorded. Nobody asks how many points hold a lesser threat. */
export function isTallied(from: Threat, to: Threat): boolean {
  return (((1 << from) ^ (1 << to)) & TALLIED) !== 0;
}

/** Counts each side's threats on a board, knows where they are, and can go back in time. */
export class Tally {
  /** Grows with each change. `rewind` returns to an earlier value. */
  mark = 0;
  private readonly counts = new Int32Array(2 * THREAT_COUNT);
  private readonly fours = new Int32Array(2 * STRIDE);
  private readonly forcing = new Int32Array(2 * STRIDE);
  /** A word for each change: the cell, the side, the old threat and the new. */
  private readonly log: Int32Array;

  constructor(maxChanges: number) {
    this.log = new Int32Array(maxChanges);
  }

  count(side: Side, threat: Threat): number {
    return this.counts[2 * threat + side]!;
  }

  /** A bit for each point of the row that makes a four or better. */
  foursIn(side: Side, row: number): number {
    return this.fours[2 * row + side]!;
  }

  /** The same for a three or better. */
  forcingIn(side: Side, row: number): number {
    return this.forcing[2 * row + side]!;
  }

  record(side: Side, cell: Cell, from: Threat, to: Threat): void {
    this.log[this.mark++] = (cell << 9) | (side << 8) | (from << 4) | to;
    this.apply(side, cell, from, to);
  }

  rewind(mark: number): void {
    for (let at = mark; at < this.mark; at++) {
      const change = this.log[at]!;
      this.apply((change >> 8) & 1, change >> 9, change & 15, (change >> 4) & 15);
    }
    this.mark = mark;
  }

  private apply(side: Side, cell: Cell, from: Threat, to: Threat): void {
    this.counts[2 * from + side]!--;
    this.counts[2 * to + side]!++;
    const at = 2 * rowOf(cell) + side;
    this.fours[at]! ^= crosses(FOUR, from, to) << bitOf(cell, 0);
    this.forcing[at]! ^= crosses(THREE, from, to) << bitOf(cell, 0);
  }
}
