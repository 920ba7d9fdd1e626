import type { Move, Rules } from '../game.ts';

/** Plays one recorded move with its dice. Whether it was legal is for `verifyRecord`. */
export function replayMove<State>(
  rules: Rules<unknown, State>,
  state: State,
  { seat, move, dice, elapsedMs }: Move & { readonly elapsedMs: number },
): State {
  const played = rules.apply(state, seat, move, elapsedMs);
  return dice && rules.land ? rules.land(played, dice) : played;
}
