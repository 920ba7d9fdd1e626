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

export function list(moves: readonly Move[], state: GomokuState): ListedMove[] {
  // From the end back, since a late spectator knows only the latest moves.
  let left = state.moves.length;
  const stones = moves
    .toReversed()
    .map(({ move }) => (move === state.moves[left - 1] ? left-- : null))
    .reverse();
  // An offer is a point that got no stone.
  const isOffer = (index: number): boolean => {
    const made = moves[index];
    return made !== undefined && stones[index] === null && labelOf(made) === made.move;
  };
  return moves.map((made, index) => {
    const stone = stones[index];
    const label = labelOf(made);
    if (!stone)
      return { number: null, label: isOffer(index) ? t().offer(label) : label, isChoice: true };
    const isChoice = isOffer(index - 1);
    const mark = <i class={`gomoku-stone ${colourAt(stone - 1)}`} />;
    return {
      number: stone - state.given,
      label: isChoice ? t().pick(label) : label,
      mark,
      isChoice,
    };
  });
}
