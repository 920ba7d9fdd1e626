import { BLACK, type Cell, cellAt, cellsOf, EMPTY, type Grid } from './grid.ts';
import { describeStep } from './openings/describe.ts';
import { repeatedOffers, zoneAllows, zoneOf } from './openings/machine.ts';
import { cellNamed, columnName } from './points.ts';
import { forbiddenPoints, gridOf, lastStone, type Position } from './position.ts';
import { type GomokuState, seatToMove } from './rules.ts';

/** The board for a terminal: X is Black, O is White, `!` is forbidden, and the last stone is in brackets. */
export function drawPosition(
  position: Position,
  forbidden: ReadonlyMap<Cell, unknown>,
  marks?: ReadonlyMap<Cell, string>,
): string[] {
  const { size } = position;
  const grid = gridOf(position);
  const last = lastStone(position);
  const indices = Array.from({ length: size }, (_, index) => index);
  const rows = indices.map((y) => {
    const points = [...indices, size].map((x) => {
      const cell = cellAt(x, y);
      const before = cell === last ? '[' : cell - 1 === last ? ']' : ' ';
      return x === size
        ? before
        : before + (forbidden.has(cell) ? '!' : symbol(grid, cell, marks?.get(cell)));
    });
    return `${String(size - y).padStart(2)}${points.join('')}`.trimEnd();
  });
  return [...rows, `   ${indices.map(columnName).join(' ')}`];
}

function symbol(grid: Grid, cell: Cell, mark = '.'): string {
  if (grid[cell] === EMPTY) return mark;
  return grid[cell] === BLACK ? 'X' : 'O';
}

/** `+` where the next stone must go, `!` where it must not, `*` on offers and `=` on their mirrors. */
function openingMarks(state: GomokuState): Map<Cell, string> {
  const { size, offers = [] } = state;
  const marks = new Map<Cell, string>();
  const zone = zoneOf(state);
  if (zone) {
    const square = cellsOf(size).filter((cell) => zoneAllows({ ...zone, keeps: 'inside' }, cell));
    for (const cell of square) marks.set(cell, zone.keeps === 'inside' ? '+' : '!');
  }
  for (const point of repeatedOffers(state).keys()) marks.set(cellNamed(point, size), '=');
  for (const point of offers) marks.set(cellNamed(point, size), '*');
  return marks;
}

export function draw(state: GomokuState, names: readonly string[]): string[] {
  const [black, white] = state.seats.map((seat) => names[seat]);
  const players = `X Black: ${black}   O White: ${white}`;
  if (state.result) return [...drawPosition(state, new Map()), players];
  const board = drawPosition(state, forbiddenPoints(state), openingMarks(state));
  const step = describeStep(state);
  return [
    ...board,
    state.phase === 'play' ? players : `${players}   (for now)`,
    ...(step ? [`${names[seatToMove(state)]}: ${step}`] : []),
  ];
}
