import { BLACK, type Cell, EMPTY, type Grid, lineLength, runFrom, STEPS } from './grid.ts';

export type Foul = 'overline' | 'double-four' | 'double-three';

/**
 * Why renju forbids Black the empty point `cell`, or null if it does not. The engine calls this
 * inside its search, so it allocates nothing: it tries stones on `grid` and takes them off again.
 */
export function foulAt(grid: Grid, cell: Cell): Foul | null {
  const verdict = judge(grid, cell);
  return verdict === 'five' ? null : verdict;
}

function judge(grid: Grid, cell: Cell): Foul | 'five' | null {
  let overline = false;
  let fours = 0;
  let apparentThrees = 0;
  for (const step of STEPS) {
    const ahead = runFrom(grid, cell, step, BLACK);
    const behind = runFrom(grid, cell, -step, BLACK);
    const length = behind + 1 + ahead;
    if (length === 5) return 'five';
    if (length > 5) overline = true;

    const front = cell + (ahead + 1) * step;
    const back = cell - (behind + 1) * step;
    const fives =
      Number(grown(grid, front, step, length) === 5) +
      Number(grown(grid, back, -step, length) === 5);
    // A straight four has two ways to make five, but is one four.
    fours += length === 4 ? Math.min(fives, 1) : fives;
    if (straightens(grid, front, step, length) || straightens(grid, back, -step, length)) {
      apparentThrees++;
    }
  }
  if (overline) return 'overline';
  if (fours > 1) return 'double-four';
  return apparentThrees > 1 && countThrees(grid, cell) > 1 ? 'double-three' : null;
}

/** A three is real only if the stone that makes it a straight four is an ordinary legal move. */
function countThrees(grid: Grid, cell: Cell): number {
  let threes = 0;
  grid[cell] = BLACK;
  for (const step of STEPS) {
    if (isThree(grid, cell, step) || isThree(grid, cell, -step)) threes++;
    if (threes > 1) break;
  }
  grid[cell] = EMPTY;
  return threes;
}

function isThree(grid: Grid, cell: Cell, step: number): boolean {
  const gap = cell + (runFrom(grid, cell, step, BLACK) + 1) * step;
  const length = lineLength(grid, cell, step, BLACK);
  return straightens(grid, gap, step, length) && judge(grid, gap) === null;
}

/** How long a run becomes when the `gap` that follows it is filled; 0 if that is not empty. */
function grown(grid: Grid, gap: Cell, step: number, length: number): number {
  return grid[gap] === EMPTY ? length + 1 + runFrom(grid, gap, step, BLACK) : 0;
}

/** Whether filling `gap` makes four in a row that become exactly five at either end. */
function straightens(grid: Grid, gap: Cell, step: number, length: number): boolean {
  if (grown(grid, gap, step, length) !== 4) return false;
  const back = gap - (length + 1) * step;
  return grown(grid, back, -step, 4) === 5 && grown(grid, back + 5 * step, step, 4) === 5;
}
