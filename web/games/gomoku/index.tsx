import type { Diagram } from '../../../core/games/gomoku/markup.ts';
import type { GomokuOptions } from '../../../core/games/gomoku/options.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import { type GomokuState, gomokuRules } from '../../../core/games/gomoku/rules.ts';
import type { GameUi } from '../board.ts';
import { Board } from './board.tsx';
import { count, list } from './numbering.tsx';
import { t } from './strings/index.ts';
import { labelOf, narrate, promptOf } from './words.ts';

export default {
  id: 'gomoku',
  rules: gomokuRules,
  Board,
  square: true,
  strings: t,

  summary({ size, rule, opening }) {
    const plain = `${size}×${size} · ${t().rules[rule]}`;
    return opening === 'centre' || opening === 'free'
      ? plain
      : `${plain} · ${t().openings[opening]}`;
  },

  badge({ opening, phase, seats }, seat) {
    // Swap2 has no colours to keep or swap: they are picked at its end.
    const colour = colourAt(seats.indexOf(seat));
    return (
      (phase === 'play' || opening !== 'swap2') && (
        <i class={`gomoku-stone ${colour}`} role="img" aria-label={t().colours[colour]} />
      )
    );
  },

  label: labelOf,
  numbering: { count, list },
  narrate,
  prompt: promptOf,

  guide: () => import('./guide/index.tsx'),
  analysis: () => import('./analysis/live.tsx'),
  review: () => import('./analysis/review.tsx'),
  diagrams: {
    of: ({ moves }) => ({ moves, marks: [] }),
    Board: () => import('./drawing/diagram-board.tsx'),
  },
  browserBots: { runs: (bot) => bot === 'master', choose: () => import('./analysis/master.ts') },
} satisfies GameUi<GomokuOptions, GomokuState, Diagram>;
