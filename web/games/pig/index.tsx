import type { Move } from '../../../core/game.ts';
import type { PigOptions } from '../../../core/games/pig/options.ts';
import { type PigState, pigRules, scoreOf, turnTotal } from '../../../core/games/pig/rules.ts';
import type { GameUi } from '../board.ts';
import { Board, outcomeOf } from './board.tsx';
import { t } from './strings/index.ts';

function narrate({ seat, dice }: Move, name: string, after: PigState): string {
  const { turn, previous } = after;
  if (!previous || turn.rolls.length > 0) return t().rolled(name, dice?.[0] ?? 0, turnTotal(turn));
  return `${outcomeOf(previous, name)} ${t().scoreIs(scoreOf(after, seat))}`;
}

export default {
  id: 'pig',
  rules: pigRules,
  Board,
  strings: t,
  summary: ({ target }) => t().firstTo(target),
  badge: scoreOf,
  label: ({ move }) => (move === 'roll' ? t().roll : t().hold),
  narrate,
  guide: () => import('./guide/index.tsx'),
  analysis: () => import('./odds/analysis.tsx'),
  review: () => import('./odds/review.tsx'),
} satisfies GameUi<PigOptions, PigState>;
