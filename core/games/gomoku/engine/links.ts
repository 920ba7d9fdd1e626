// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { MAX_SIZE, STRIDE } from '../grid.ts';
import type { Side } from './lines.ts';
import { DIRECTIONS, lowestBit, stepOf } from './lines.ts';
import { CLOSED_THREE, CLOSED_TWO, OPEN_ONE, OPEN_TWO, SHAPE_COUNT } from './patterns.ts';
import type { Board } from './position.ts';
import { shapeIn, THREE } from './threats.ts';
import { FORCING_PAIRS, pairIndex } from './weights.ts';

const POINT_COUNT = MAX_SIZE * MAX_SIZE;

/**
 * A link is two points that each make a three or a four, and that could share a five. Both can be
 * played without losing the move, and they leave a new line behind: this is how attacks go on.
 * `findLinks` writes the kind of each here, as an index into a table of weights.
 */
export const links = new Uint16Array(4 * DIRECTIONS * POINT_COUNT);

const NO_LINE = -1;
const FARTHEST = 4 * (STRIDE + 1);

/** By the difference of two cells: the direction in which they lie within four points. */
const COMMON_LINE = new Int8Array(FARTHEST + 1).fill(NO_LINE);
for (let direction = 0; direction < DIRECTIONS; direction++) {
  for (let away = 1; away <= 4; away++) COMMON_LINE[away * Math.abs(stepOf(direction))] = direction;
}

/** By the better shape that the two points have on their common line: where its kinds start. */
const STARTS = Uint16Array.from({ length: SHAPE_COUNT }, (_, shape) => {
  const passed = [OPEN_ONE, CLOSED_TWO, OPEN_TWO, CLOSED_THREE].filter((step) => shape >= step);
  return passed.length * FORCING_PAIRS;
});

/** The forcing points seen so far, in reading order. */
const cells = new Int32Array(POINT_COUNT);

function kindOf(board: Board, side: Side, from: number, to: number, direction: number): number {
  const shape = Math.max(
    shapeIn(board.star(side, from), direction),
    shapeIn(board.star(side, to), direction),
  );
  return (
    STARTS[shape]! + pairIndex(board.threat(side, from) - THREE, board.threat(side, to) - THREE)
  );
}

/** Returns how many links the side has. */
export function findLinks(board: Board, side: Side): number {
  let seen = 0;
  let count = 0;
  for (let row = board.firstRow; row <= board.lastRow; row++) {
    for (let bits = board.tally.forcingIn(side, row); bits; bits &= bits - 1) {
      const to = row * STRIDE + lowestBit(bits);
      for (let at = seen - 1; at >= 0; at--) {
        const from = cells[at]!;
        if (to - from > FARTHEST) break;
        const direction = COMMON_LINE[to - from]!;
        if (direction === NO_LINE || board.lines.cuts(side ^ 1, from, to, direction)) continue;
        links[count++] = kindOf(board, side, from, to, direction);
      }
      cells[seen++] = to;
    }
  }
  return count;
}
