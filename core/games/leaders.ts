import type { Seat } from '../game.ts';

/** The seats that share the highest score. */
export function leaders<Player extends { readonly seat: Seat }>(
  players: readonly Player[],
  score: (player: Player) => number,
): Seat[] {
  const best = Math.max(...players.map(score));
  return players.filter((player) => score(player) === best).map(({ seat }) => seat);
}
