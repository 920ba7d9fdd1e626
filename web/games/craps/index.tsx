import type { CrapsOptions } from '../../../core/games/craps/options.ts';
import { type CrapsState, crapsRules } from '../../../core/games/craps/rules.ts';
import type { GameUi } from '../board.ts';
import { Casino } from './casino.tsx';
import { SeatChip } from './chip.tsx';
import { Classic } from './classic.tsx';
import { t } from './strings/index.ts';
import { label, narrate } from './words.ts';

export default {
  id: 'craps',
  rules: crapsRules,
  Board: ({ state, ...props }) =>
    state.mode === 'casino' ? (
      <Casino {...props} state={state} />
    ) : (
      <Classic {...props} state={state} />
    ),
  leastHeight: 22,
  strings: t,
  summary: ({ mode, rounds }) => (mode === 'casino' ? t().casino : t().classic(rounds)),
  badge: (state, seat) => (
    <>
      {state.mode === 'casino' && <SeatChip seat={seat} />}
      {crapsRules.score(state, seat)}
    </>
  ),
  label,
  narrate,
  prompt: (state, seat) =>
    state.mode === 'casino' && state.betting.includes(seat) ? t().placeBets : null,
  guide: () => import('./guide/index.tsx'),
} satisfies GameUi<CrapsOptions, CrapsState>;
