// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, MAX_SIZE, STEPS } from '../grid.ts';
import { blockerOf, DIRECTIONS } from './lines.ts';
import { GRADE_COUNT, gradeOf } from './patterns.ts';
import type { Board } from './position.ts';
import { FOUR, shapeIn, THREE, type Threat } from './threats.ts';
import { FORCING_COUNT, RAY_LENGTH } from './weights.ts';

const cells = new Int32Array(MAX_SIZE * MAX_SIZE);

/** Which of a ray's three weights counts for a move: that of a quiet one, a three or a four. */
export function rayPartOf(threat: Threat): number {
  return Number(threat >= THREE) + Number(threat >= FOUR);
}

/**
 * Visits the cells that could share a five with a forcing point, as a stone there prepares an
 * attack or spoils one. A kind tells whose point it is, its threat, its shape on that line and how
 * far away it lies.
 */
export function castRays(board: Board, visit: (cell: Cell, kind: number) => void): void {
  const { grid, mover } = board;
  for (let owner = 0; owner < 2; owner++) {
    const side = mover ^ owner;
    const blocker = blockerOf(side);
    for (let index = board.listForcing(side, cells) - 1; index >= 0; index--) {
      const from = cells[index]!;
      const star = board.star(side, from);
      const grades = (owner * FORCING_COUNT + board.threat(side, from) - THREE) * GRADE_COUNT;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = STEPS[direction]!;
        const first = (grades + gradeOf(shapeIn(star, direction))) * RAY_LENGTH;
        const end = first + RAY_LENGTH;
        for (let kind = first, to = from + step; kind < end && !(grid[to]! & blocker); to += step) {
          visit(to, kind++);
        }
        for (let kind = first, to = from - step; kind < end && !(grid[to]! & blocker); to -= step) {
          visit(to, kind++);
        }
      }
    }
  }
}
