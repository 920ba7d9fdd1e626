import { levelOf } from './levels.ts';
import { isStuck } from './row.ts';
import { type FrogsState, moveFrom, type Pond } from './rules.ts';

function spaced(cells: readonly string[]): string {
  return cells.map((cell) => cell.padStart(3)).join('');
}

function drawPond({ seat, row, path }: Pond, names: readonly string[]): string {
  const moves = `${path.length} ${path.length === 1 ? 'move' : 'moves'}`;
  return `${spaced([...row])}   ${names[seat]}: ${moves}${isStuck(row) ? ', stuck' : ''}`;
}

export function draw(state: FrogsState, names: readonly string[]): string[] {
  const { id, row, par } = levelOf(state.level);
  return [
    `Level ${id}, par ${par}`,
    spaced([...row].map((_, place) => moveFrom(place))),
    ...state.ponds.map((pond) => drawPond(pond, names)),
    ...(state.timeMs === null ? [] : [`Solved in ${(state.timeMs / 1000).toFixed(1)} s`]),
  ];
}
