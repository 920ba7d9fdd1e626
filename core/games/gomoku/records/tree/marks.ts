import type { Mark } from '../../markup.ts';
import { cellWithin, pointName } from '../../points.ts';
import type { Properties } from './node.ts';
import { isWellFormed, stonesLeftBy } from './setup.ts';
import { pointOfVertex, vertexOf } from './vertex.ts';

const PROPERTIES = {
  circle: 'CR',
  square: 'SQ',
  triangle: 'TR',
  cross: 'MA',
  label: 'LB',
  arrow: 'AR',
  line: 'LN',
} as const;

const KINDS = Object.keys(PROPERTIES) as Mark['kind'][];
/** More of one kind could only repeat themselves or bury the board. */
const MAX_MARKS = 1000;

/** The points of a list such as `[aa][ba:bc]` that are on the board. */
export function pointsIn(values: readonly string[], size: number): string[] {
  const patches = values
    .map((value) => ({ points: value.trim().toLowerCase(), colour: 'black' as const }))
    .filter(isWellFormed);
  return stonesLeftBy(patches).flatMap(({ x, y }) => {
    const cell = cellWithin(x, y, size);
    return cell === null ? [] : pointName(cell, size);
  });
}

export function marksIn(properties: Properties, size: number): Mark[] {
  return KINDS.flatMap((kind): Mark[] => {
    const values = properties[PROPERTIES[kind]]?.slice(0, MAX_MARKS) ?? [];
    if (kind !== 'label' && kind !== 'arrow' && kind !== 'line') {
      return pointsIn(values, size).map((point) => ({ kind, point }));
    }
    return values.flatMap((value): Mark | [] => {
      const [, first = '', text = ''] = /^([^:]*):(.*)$/s.exec(value) ?? [];
      const [point, to] = [pointOfVertex(first, size), pointOfVertex(text, size)];
      if (!point) return [];
      if (kind === 'label') return { kind, point, text };
      return to && to !== point ? { kind, point, to } : [];
    });
  });
}

/** The changes that give a node these marks. A kind that stays the same stays as it was written. */
export function markChanges(
  properties: Properties,
  marks: readonly Mark[],
  size: number,
): Properties {
  const before = marksIn(properties, size);
  const values = (from: readonly Mark[], kind: Mark['kind']): string[] =>
    from.filter((mark) => mark.kind === kind).map((mark) => markValue(mark, size));
  const changes = KINDS.filter(
    (kind) => values(before, kind).join() !== values(marks, kind).join(),
  );
  return Object.fromEntries(changes.map((kind) => [PROPERTIES[kind], values(marks, kind)]));
}

function markValue(mark: Mark, size: number): string {
  const vertex = vertexOf(mark.point, size);
  if ('text' in mark) return `${vertex}:${mark.text}`;
  return 'to' in mark ? `${vertex}:${vertexOf(mark.to, size)}` : vertex;
}
