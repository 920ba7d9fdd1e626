import type { ThreeDiceOptions } from '../../../core/games/three-dice/options.ts';
import { type ThreeDiceState, threeDiceRules } from '../../../core/games/three-dice/rules.ts';
import type { GameUi } from '../board.ts';
import { Board } from './board.tsx';
import { t } from './strings/index.ts';
import { handName, narrate } from './words.ts';

export default {
  id: 'three-dice',
  rules: threeDiceRules,
  Board,
  strings: t,
  summary: ({ dice, rounds }, seatCount) =>
    seatCount > 1 ? t().summary(dice, rounds) : t().soloSummary(dice),
  badge: (state, seat) => (state.solo ? null : threeDiceRules.score(state, seat)),
  label: ({ dice }) => (dice ? handName(dice) : t().stop),
  narrate,
  guide: () => import('./guide/index.tsx'),
} satisfies GameUi<ThreeDiceOptions, ThreeDiceState>;
