import type { JSX } from 'preact';
import { BLACK, EMPTY, type Grid, xOf, yOf } from '../../../core/games/gomoku/grid.ts';
import type { Mark } from '../../../core/games/gomoku/markup.ts';
import { cellNamed } from '../../../core/games/gomoku/points.ts';
import { gridOf, type Position } from '../../../core/games/gomoku/position.ts';
import { Label } from './picture.tsx';

const GREEN = '#0d6b3a';
const WOOD = '#f3d49b';
const LABEL_LETTERS = 4;

/** Outlines around a point at the origin, in line spacings. */
const SHAPE_PATHS = {
  circle: 'M0-.26a.26.26 0 1 0 .001 0z',
  square: 'M-.23-.23h.46v.46h-.46z',
  triangle: 'M0-.3.27.18h-.54z',
  cross: 'M-.21-.21.21.21M.21-.21-.21.21',
};

export function translation(point: string, size: number): string {
  const cell = cellNamed(point, size);
  return `translate(${xOf(cell)} ${yOf(cell)})`;
}

/** Shapes, labels and arrows, for the `overlay` of a board's picture. */
export function Markup(props: {
  readonly position: Position;
  readonly marks: readonly Mark[];
}): JSX.Element {
  const { position, marks } = props;
  const grid = gridOf(position);
  // Arrows go underneath, so that they hide no label.
  const ordered = marks.toSorted((a, b) => Number('to' in b) - Number('to' in a));
  return (
    <g fill="none" stroke-linejoin="round">
      {ordered.map((mark, index) => (
        <g key={index} data-mark={mark.kind} transform={translation(mark.point, position.size)}>
          {drawing(mark, grid, position.size)}
        </g>
      ))}
    </g>
  );
}

function drawing(mark: Mark, grid: Grid, size: number): JSX.Element {
  const cell = cellNamed(mark.point, size);
  if ('to' in mark) {
    const to = cellNamed(mark.to, size);
    return arrow(xOf(to) - xOf(cell), yOf(to) - yOf(cell), mark.kind === 'arrow');
  }
  const ink = grid[cell] === BLACK ? '#fff' : GREEN;
  const letters = 'text' in mark ? [...mark.text].slice(0, LABEL_LETTERS) : [];
  // Chinese characters are about twice as wide as letters.
  const width = letters.reduce((sum, letter) => sum + (letter > '\u2e80' ? 1 : 0.6), 0);
  return (
    <>
      {grid[cell] === EMPTY && <circle r=".42" fill={WOOD} opacity=".92" />}
      {'text' in mark ? (
        <Label fill={ink} size={Math.min(0.62, 0.9 / width)} text={letters.join('')} />
      ) : (
        <path d={SHAPE_PATHS[mark.kind]} stroke={ink} stroke-width=".1" />
      )}
    </>
  );
}

function arrow(dx: number, dy: number, hasHead: boolean): JSX.Element {
  const length = Math.hypot(dx, dy);
  const shaft = `M0-.075H${length - 0.5}v-.2L${length - 0.05} 0l-.45.275v-.2H0z`;
  return (
    <path
      transform={`rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d={hasHead ? shaft : `M0-.06H${length}v.12H0z`}
      fill={GREEN}
      stroke="#fff"
      stroke-width=".035"
      opacity=".9"
    />
  );
}
