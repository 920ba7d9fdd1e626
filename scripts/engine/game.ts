import type { Stones } from '../../core/games/gomoku/engine/setup.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../../core/games/gomoku/rules.ts';
import { isRefused } from '../../core/refusal.ts';

export type Player = (state: GomokuState) => string | Promise<string>;

export interface Outcome {
  /** For the first player: 1, a half or 0. */
  readonly points: number;
  readonly reason: string;
  readonly moves: readonly string[];
}

/** Plays a game out under the table's own rules. `starter` makes the move after the opening. */
export async function playGame(
  { size, rule, moves }: Stones,
  players: readonly [Player, Player],
  starter: 0 | 1,
): Promise<Outcome> {
  const position = moves.length > 0 ? moves.join(' ') : undefined;
  let state = gomokuRules.start({ size, rule, opening: 'free', position }, [starter, 1 - starter]);
  while (!state.result) {
    const seat = seatToMove(state);
    const played = gomokuRules.play(state, seat, await players[seat === 0 ? 0 : 1](state), 0);
    if (isRefused(played)) return { points: seat, reason: 'foul', moves: state.moves };
    state = played.state;
  }
  const [winner = 0.5] = state.result.winners;
  return { points: 1 - winner, reason: state.result.reason, moves: state.moves };
}
