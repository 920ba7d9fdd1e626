import type { GomokuState } from '../rules.ts';
import type { Budget } from './budget.ts';
import { type Random, seededRandom } from './random.ts';
import { boardOf, moveName } from './setup.ts';
import { betterColour, levelStone } from './swap2.ts';
import { bestPoint } from './think.ts';

/** A stone or a colour while Swap2 is being settled, and null once play has begun. */
export function chooseInOpening(state: GomokuState, budget: Budget, random: Random): string | null {
  switch (state.phase) {
    case 'propose':
    case 'extend':
      return levelStone(state, budget, random);
    case 'answer':
    case 'decide':
      return betterColour(state, budget);
    case 'play':
      return null;
  }
}

/** The best move for the seat to move, in any phase. `seed` varies the stones of Swap2. */
export function chooseMove(state: GomokuState, budget: Budget, seed = 0): string {
  return (
    chooseInOpening(state, budget, seededRandom(seed + state.moves.length)) ??
    moveName(bestPoint(boardOf(state), budget), state.size)
  );
}
