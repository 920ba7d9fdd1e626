import { computed } from '@preact/signals';
import type { Mark } from '../../../core/games/gomoku/markup.ts';
import { pointsIn } from '../../../core/games/gomoku/records/tree/marks.ts';
import { type Move, movesIn } from '../../../core/games/gomoku/records/tree/vertex.ts';
import { marksAt } from '../../games/gomoku/drawing/points.ts';
import { type Marks, marksOf } from '../../games/gomoku/marks.ts';
import { Markup, translation } from '../../games/gomoku/markup.tsx';
import { marks } from './state/editing.ts';
import { line, path, step } from './state/session.ts';
import { arrowStart } from './state/tools.ts';
import { t } from './strings/index.ts';

const MAX_CHOICES = 400;
const FILLS = { black: '#17181b', white: '#fff' };

/** The moves that lead on from the position, where there is more than one. */
const choices = computed((): (Move & { readonly isChosen: boolean })[] => {
  const { node, position } = step.value;
  const children = node.children.slice(0, MAX_CHOICES);
  const chosen = line.value.path[path.value.length];
  return children
    .flatMap(({ properties }, index) =>
      movesIn(properties, position.size).map((move) => ({ ...move, isChosen: index === chosen })),
    )
    .filter(({ move }) => children.length > 1 && /^[a-z]\d/.test(move));
});

/** The other fifth moves of a renju opening, while the fifth is about to be played or just was. */
const offers = computed((): Mark[] => {
  const { moves, size } = step.value.position;
  if (moves.length !== 4 && moves.length !== 5) return [];
  const offered = line.value.steps.flatMap(({ node }) => node.properties['5A'] ?? []);
  return pointsIn(offered, size).map((point) => ({ kind: 'label', point, text: '5' }));
});

/** All that is drawn on the study's board besides its stones. */
export function studyMarks(): Marks {
  const { position, winner } = step.value;
  const usual = marksOf(position, !winner);
  const begun: Mark[] = arrowStart.value ? [{ kind: 'circle', point: arrowStart.value }] : [];
  const dots = choices.value.map(({ move, colour, isChosen }, index) => (
    <circle
      key={index}
      data-choice={move}
      transform={translation(move, position.size)}
      r=".22"
      fill={FILLS[colour]}
      stroke={isChosen ? '#f0512e' : '#42290f'}
      stroke-width={isChosen ? 0.09 : 0.03}
      opacity=".85"
    />
  ));
  const markup = <Markup position={position} marks={[...offers.value, ...marks.value, ...begun]} />;
  return { ...usual, overlay: [dots, markup, usual.overlay] };
}

export function describePoint(point: string): string {
  const words = marksAt(marks.value, point);
  if (choices.value.some(({ move }) => move === point)) words.push(t().variation);
  return words.join(', ');
}
