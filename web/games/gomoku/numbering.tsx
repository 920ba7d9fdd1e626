import type { Move } from '../../../core/game.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import type { GomokuState } from '../../../core/games/gomoku/rules.ts';
import type { ListedMove } from '../board.ts';
import { t } from './strings/index.ts';
import { labelOf } from './words.ts';

/** Stones and passes are numbered, as on the board. An opening's choices and offers are not. */
export function count({ moves, given }: GomokuState): number {
  return moves.length - given;
}

/** It goes from the end back, since a late spectator knows only the latest moves. */
export function list(moves: readonly Move[], state: GomokuState): ListedMove[] {
  let left = state.moves.length;
  const entries = moves.toReversed().map((made): ListedMove => {
    const label = labelOf(made);
    if (made.move !== state.moves[left - 1]) {
      // An offer is a point that got no stone.
      return { number: null, label: label === made.move ? t().offer(label) : label };
    }
    left--;
    const mark = <i class={`gomoku-stone ${colourAt(left)}`} />;
    return { number: left + 1 - state.given, label, mark };
  });
  return entries.reverse();
}
