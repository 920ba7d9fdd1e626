import type { Rules, Seat } from './game.ts';

/** The seats that share the highest score. */
export function leaders<Player extends { readonly seat: Seat }>(
  players: readonly Player[],
  score: (player: Player) => number,
): Seat[] {
  const best = Math.max(...players.map(score));
  return players.filter((player) => score(player) === best).map(({ seat }) => seat);
}

/** For a match that its rules do not end: the highest score wins, if anyone has scored. */
export function winnersOnScores(rules: Rules, state: unknown, seats: readonly Seat[]): Seat[] {
  const scorers = seats.map((seat) => ({ seat, score: rules.score(state, seat) }));
  return leaders(
    scorers.filter(({ score }) => score > 0),
    ({ score }) => score,
  );
}
