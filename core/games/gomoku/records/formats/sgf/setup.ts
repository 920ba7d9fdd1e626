import { parseVertex } from '@sabaki/sgf/src/helper.js';
import type { Colour } from '../../../position.ts';

/** One value of `AB`, `AW` or `AE`. */
export interface Patch {
  /** A point or two corners of a rectangle, in lower case: `aa` or `aa:tt`. */
  readonly points: string;
  /** Null clears the points. */
  readonly colour: Colour | null;
  readonly line: number;
  readonly text: string;
}

export interface SetStone {
  readonly vertex: readonly [x: number, y: number];
  readonly patch: Patch;
}

/**
 * The stones that the patches leave, in the order of the patches that put them there. Going from
 * last to first settles each point once, however many rectangles cover it.
 */
export function stonesLeftBy(patches: readonly Patch[]): SetStone[] {
  const stones: SetStone[] = [];
  /** By column, a bit for each row that a later patch has decided. */
  const settled: number[] = [];
  for (const patch of patches.toReversed()) {
    const [x1, y1] = parseVertex(patch.points.slice(0, 2));
    const [x2, y2] = parseVertex(patch.points.slice(-2));
    const rows = (2 << Math.max(y1, y2)) - (1 << Math.min(y1, y2));
    for (let x = Math.max(x1, x2); x >= Math.min(x1, x2); x--) {
      const taken = settled[x] ?? 0;
      settled[x] = taken | rows;
      for (let open = patch.colour ? rows & ~taken : 0; open !== 0; ) {
        const y = 31 - Math.clz32(open);
        stones.push({ vertex: [x, y], patch });
        open ^= 1 << y;
      }
    }
  }
  return stones.reverse();
}
