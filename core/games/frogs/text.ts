import { levelOf } from './levels.ts';
import type { Pond } from './pond.ts';
import { isStuck } from './row.ts';
import { type FrogsState, moveFrom } from './rules.ts';

function spaced(cells: readonly string[]): string {
  return cells.map((cell) => cell.padStart(3)).join('');
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

function newsOf({ row, timeMs, gaveUp }: Pond): string {
  if (timeMs !== undefined) return `, finished in ${seconds(timeMs)}`;
  if (gaveUp) return ', gave up';
  return isStuck(row) ? ', stuck' : '';
}

function drawPond(pond: Pond, names: readonly string[]): string {
  const { seat, row, path } = pond;
  const moves = `${path.length} ${path.length === 1 ? 'move' : 'moves'}`;
  return `${spaced([...row])}   ${names[seat]}: ${moves}${newsOf(pond)}`;
}

export function draw(state: FrogsState, names: readonly string[]): string[] {
  const { id, row, par } = levelOf(state.level);
  return [
    `Level ${id}, par ${par}`,
    spaced([...row].map((_, place) => moveFrom(place))),
    ...state.ponds.map((pond) => drawPond(pond, names)),
    ...(state.timeMs === null || state.ranked ? [] : [`Solved in ${seconds(state.timeMs)}`]),
  ];
}
