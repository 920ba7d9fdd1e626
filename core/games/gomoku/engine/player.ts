import type { GomokuState } from '../rules.ts';
import type { Budget } from './budget.ts';
import { chooseInOpening } from './opening.ts';
import { seededRandom } from './random.ts';
import { boardOf, moveName } from './setup.ts';
import { bestPoint } from './think.ts';
import type { Transpositions } from './transpositions.ts';

/**
 * The best move for the seat to move, in any phase. `seed` varies the stones of an opening, and
 * `table` holds what was learnt earlier under the same rule, on a board of the same size.
 */
export function chooseMove(
  state: GomokuState,
  budget: Budget,
  seed = 0,
  table?: Transpositions,
): string {
  return (
    chooseInOpening(state, budget, seededRandom(seed + state.moves.length)) ??
    moveName(bestPoint(boardOf(state), budget, table), state.size)
  );
}
