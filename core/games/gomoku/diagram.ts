import * as v from 'valibot';
import { cellsOf } from './grid.ts';
import { type Diagram, MAX_DIAGRAM_MARKS, SHAPES } from './markup.ts';
import type { GomokuOptions } from './options.ts';
import { PASS, pointName } from './points.ts';

const Label = v.pipe(
  v.string(),
  v.regex(/^[\p{L}\p{N}!?]{1,4}$/u, 'A label is one to four letters or digits.'),
);

/** A diagram that can be drawn on such a board. It need not be one that play could reach. */
export function diagramSchema({ size }: GomokuOptions): v.GenericSchema<unknown, Diagram> {
  const points = cellsOf(size).map((cell) => pointName(cell, size));
  const point = v.picklist(points, 'That is not a point of this board, such as h8.');
  const mark = v.variant('kind', [
    v.object({ kind: v.picklist(SHAPES), point }),
    v.object({ kind: v.literal('label'), point, text: Label }),
    v.object({ kind: v.picklist(['arrow', 'line']), point, to: point }),
  ]);
  return v.object({
    moves: v.pipe(
      v.array(v.picklist([...points, PASS], point.message)),
      v.checkItems(
        (move, index, moves) => move === PASS || moves.indexOf(move) === index,
        'There is already a stone on that point.',
      ),
    ),
    marks: v.optional(
      v.pipe(
        v.array(mark),
        v.maxLength(MAX_DIAGRAM_MARKS, `A diagram has ${MAX_DIAGRAM_MARKS} marks at most.`),
      ),
      [],
    ),
  });
}
