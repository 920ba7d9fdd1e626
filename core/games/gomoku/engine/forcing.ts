// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { MAX_SIZE, STEPS, STRIDE } from '../grid.ts';
import { blockerOf, DIRECTIONS, type Side } from './lines.ts';
import { gradeOf } from './patterns.ts';
import type { Board } from './position.ts';
import { shapeIn, THREAT_COUNT, THREE } from './threats.ts';
import { BESTS, CONTESTS, FORCING_PAIRS, LINKS, pairIndex } from './weights.ts';

const POINT_COUNT = MAX_SIZE * MAX_SIZE;

/** Where `findForcingFeatures` writes: one for each point and link, and one for the best point. */
export const forcingFeatures = new Uint16Array((1 + 4 * DIRECTIONS) * POINT_COUNT + 1);

const NO_LINE = -1;
const FARTHEST = 4 * (STRIDE + 1);

/** By the difference of two cells: the direction in which they lie within four points. */
const COMMON_LINE = new Int8Array(FARTHEST + 1).fill(NO_LINE);
STEPS.forEach((step, direction) => {
  for (let away = 1; away <= 4; away++) COMMON_LINE[away * step] = direction;
});

const cells = new Int32Array(POINT_COUNT);

/**
 * Describes the side's forcing points, and returns how many features that took. A link is two of
 * them that could share a five. Both can be played without losing the move, and they leave a new
 * line behind: this is how attacks go on.
 */
export function findForcingFeatures(board: Board, side: Side): number {
  const { grid } = board;
  const blocker = blockerOf(side);
  const points = board.listForcing(side, cells);
  let best = 0;
  let count = 0;
  for (let index = 0; index < points; index++) {
    const to = cells[index]!;
    const star = board.star(side, to);
    const threat = board.threat(side, to) - THREE;
    best = Math.max(best, threat);
    forcingFeatures[count++] = CONTESTS + threat * THREAT_COUNT + board.threat(side ^ 1, to);
    for (let earlier = index - 1; earlier >= 0; earlier--) {
      const from = cells[earlier]!;
      if (to - from > FARTHEST) break;
      const direction = COMMON_LINE[to - from]!;
      if (direction === NO_LINE) continue;
      const step = STEPS[direction]!;
      let reached = from + step;
      while (reached < to && grid[reached] !== blocker) reached += step;
      if (reached < to) continue;
      const shape = Math.max(shapeIn(star, direction), shapeIn(board.star(side, from), direction));
      const pair = pairIndex(threat, board.threat(side, from) - THREE);
      forcingFeatures[count++] = LINKS + gradeOf(shape) * FORCING_PAIRS + pair;
    }
  }
  if (points > 0) forcingFeatures[count++] = BESTS + best;
  return count;
}
