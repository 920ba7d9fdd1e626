import { BLACK, type Cell, cellAt, EMPTY, type Grid } from './grid.ts';
import { columnName } from './points.ts';
import { forbiddenPoints, gridOf, lastStone, type Position } from './position.ts';
import { CHOICES, type GomokuState } from './rules.ts';

/** The board for a terminal: X is Black, O is White, `!` is forbidden, and the last stone is in brackets. */
export function drawPosition(position: Position, forbidden: ReadonlyMap<Cell, unknown>): string[] {
  const { size } = position;
  const grid = gridOf(position);
  const last = lastStone(position);
  const indices = Array.from({ length: size }, (_, index) => index);
  const rows = indices.map((y) => {
    const points = [...indices, size].map((x) => {
      const cell = cellAt(x, y);
      const before = cell === last ? '[' : cell - 1 === last ? ']' : ' ';
      return x === size ? before : before + (forbidden.has(cell) ? '!' : symbol(grid, cell));
    });
    return `${String(size - y).padStart(2)}${points.join('')}`.trimEnd();
  });
  return [...rows, `   ${indices.map(columnName).join(' ')}`];
}

function symbol(grid: Grid, cell: Cell): string {
  if (grid[cell] === EMPTY) return '.';
  return grid[cell] === BLACK ? 'X' : 'O';
}

export function draw(state: GomokuState, names: readonly string[]): string[] {
  const board = drawPosition(state, state.result ? new Map() : forbiddenPoints(state));
  const [black, white] = state.seats.map((seat) => names[seat]);
  if (state.phase === 'play') return [...board, `X Black: ${black}   O White: ${white}`];
  const choices = CHOICES[state.phase];
  return [
    ...board,
    choices ? `Swap2: choose ${choices.join(' or ')}` : 'Swap2: place the opening stones',
  ];
}
