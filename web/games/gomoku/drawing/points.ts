import { cellsOf, EMPTY } from '../../../../core/games/gomoku/grid.ts';
import type { Mark } from '../../../../core/games/gomoku/markup.ts';
import { pointName } from '../../../../core/games/gomoku/points.ts';
import { gridOf, type Position } from '../../../../core/games/gomoku/position.ts';
import { oneLine } from '../../../../core/games/gomoku/records/record.ts';
import type { Marks } from '../marks.ts';
import { t } from './strings/index.ts';

export function allPoints({ size }: Position): string[] {
  return cellsOf(size).map((cell) => pointName(cell, size));
}

/** Where the side to move may put a stone, if the game is not over. */
export function openPoints(position: Position, { forbidden }: Marks): string[] {
  const grid = gridOf(position);
  return cellsOf(position.size)
    .filter((cell) => grid[cell] === EMPTY && !forbidden.has(cell))
    .map((cell) => pointName(cell, position.size));
}

/** What is drawn on a point, in words for screen readers. */
export function marksAt(marks: readonly Mark[], point: string): string[] {
  return marks.flatMap((mark) => {
    if (mark.point !== point) return [];
    if ('to' in mark) return t().arrowTo(mark.to);
    return 'text' in mark ? `${t().tools.label} ${oneLine(mark.text)}` : t().tools[mark.kind];
  });
}
