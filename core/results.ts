import type { Result, Rules, Seat } from './game.ts';
import type { Participant } from './participants.ts';

/** How a match came out for everyone who played in it. */
export interface MatchResult extends Result {
  /** Groups of seats, best first. A seat that several people had is there once for each. */
  readonly ranks: readonly (readonly Seat[])[];
  /** The same groups, by person. */
  readonly people: readonly (readonly string[])[];
  /** Why the match counts for nobody: a seat changed hands, or the others went on without someone. */
  readonly uncounted?: 'changed-hands' | 'dropped';
  /** One person played at dice, which has a tally and no winner. */
  readonly alone?: true;
  /** Decided by version 0.1, whose `winners` stand as they were announced. The rest is today's. */
  readonly legacy?: true;
}

/** A match at its end, as ranking needs it. */
export interface FinalPosition {
  readonly rules: Rules;
  readonly options: unknown;
  readonly state: unknown;
  readonly players: readonly Participant[];
}

export type Verdict = 'win' | 'tie' | 'tally' | 'none';

/** What to call a result. Only a `win` is counted, for `winnerOf`. */
export function verdictOf({ winners, reason, people, uncounted, alone }: MatchResult): Verdict {
  if (alone) return 'tally';
  const isUnfinished = reason === 'called-off' || reason === 'stopped';
  if (uncounted || (isUnfinished && winners.length === 0)) return 'none';
  if ((people[0]?.length ?? 0) > 1) return 'tie';
  return winners.length > 0 ? 'win' : 'none';
}

/** The person who has won, if one has. */
export function winnerOf(result: MatchResult): string | null {
  return verdictOf(result) === 'win' ? (result.people[0]?.[0] ?? null) : null;
}

/** The seats that share the highest score. */
export function leaders<Player extends { readonly seat: Seat }>(
  players: readonly Player[],
  score: (player: Player) => number,
): Seat[] {
  const best = Math.max(...players.map(score));
  return players.filter((player) => score(player) === best).map(({ seat }) => seat);
}

export function scoreOf({ rules, state }: FinalPosition, player: Participant): number {
  return player.left ? (player.score ?? 0) : rules.score(state, player.seat);
}
