import type { GomokuOptions } from '../../../core/games/gomoku/options.ts';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import { type GomokuState, gomokuRules } from '../../../core/games/gomoku/rules.ts';
import type { GameUi } from '../board.ts';
import { Board, WORDED_MOVES } from './board.tsx';
import { t } from './strings/index.ts';

function worded(move: string): (typeof WORDED_MOVES)[number] | undefined {
  return WORDED_MOVES.find((each) => each === move);
}

export default {
  id: 'gomoku',
  rules: gomokuRules,
  Board,
  strings: t,

  summary: ({ size, rule, opening }) =>
    `${size}×${size} · ${t().rules[rule]}${opening === 'swap2' ? ' · Swap2' : ''}`,

  badge({ phase, seats }, seat) {
    const colour = colourAt(seats.indexOf(seat));
    return (
      phase === 'play' && (
        <i class={`gomoku-stone ${colour}`} role="img" aria-label={t().colours[colour]} />
      )
    );
  },

  label({ move }) {
    const word = worded(move);
    return word ? t().moves[word] : move;
  },

  narrate({ move }, name, _after, before) {
    const word = worded(move);
    return word
      ? t().did[word](name)
      : t().placed(name, t().colours[colourAt(before.moves.length)], move);
  },

  prompt({ phase, opening, moves, given }) {
    if (phase === 'answer' || phase === 'decide') return t().prompts.choose;
    if (phase !== 'play') return t().prompts[colourAt(moves.length)];
    if (opening === 'centre' && moves.length === 0) return t().prompts.centre;
    return moves.length > given && moves.at(-1) === PASS ? t().prompts.passed : null;
  },

  guide: () => import('./guide/index.tsx'),
  analysis: () => import('./analysis/live.tsx'),
  review: () => import('./analysis/review.tsx'),
  browserBots: { runs: (bot) => bot === 'master', choose: () => import('./analysis/master.ts') },
} satisfies GameUi<GomokuOptions, GomokuState>;
