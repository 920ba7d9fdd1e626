import type { Result } from './game.ts';
import type { Participant } from './participants.ts';
import { type FinalPosition, leaders, type MatchResult, scoreOf } from './results.ts';

/** For a match that its rules do not end: of those still in it, the highest scorer wins. */
export function onScores(position: FinalPosition, reason: string): Result {
  const score = (player: Participant): number => scoreOf(position, player);
  const scorers = position.players.filter((player) => !player.left && score(player) > 0);
  return { winners: leaders(scorers, score), reason };
}

/** Whether somebody's leaving is why the match ended, rather than just the last thing in it. */
export function isWalkover({ rules, options, players }: FinalPosition, result: Result): boolean {
  const remaining = players.filter(({ left }) => !left);
  return remaining.length < 2 && !result.ranks && !rules.seating(options).dropIn;
}

/** Extends what the rules or the players decided to everyone who played. */
export function rankResult(position: FinalPosition, decided: Result): MatchResult {
  const { rules, options, players } = position;
  const hasExit = (wanted: string): boolean => players.some(({ exit }) => exit === wanted);
  const isMixed = hasExit('replaced');
  const isDropIn = rules.seating(options).dropIn === true;
  const isAlone = rules.land !== undefined && players.length === 1;

  function rank(): Participant[][] {
    if (isMixed) return [[...players]];
    if (isDropIn) return grouped(players, (player) => scoreOf(position, player));
    const { ranks, winners } = decided;
    if (ranks) return grouped(players, ({ seat }) => -ranks.findIndex((one) => one.includes(seat)));
    const remaining = players.filter(({ left }) => !left);
    const standing = (player: Participant): number =>
      winners.includes(player.seat) ? Infinity : scoreOf(position, player);
    return [
      ...grouped(remaining, winners.length > 0 ? standing : () => 0),
      ...grouped(
        players.filter(({ left }) => left),
        ({ left = 0 }) => left,
      ),
    ];
  }

  // Those who never came share the last place, whatever they would have scored.
  const absent = players.filter(({ exit }) => exit === 'absent');
  const groups = [
    ...rank().map((group) => group.filter((player) => !absent.includes(player))),
    ...grouped(absent, () => 0),
  ].filter((group) => group.length > 0);
  const ranks = groups.map((group) => group.map(({ seat }) => seat));
  const winners = isDropIn ? [...new Set(ranks[0])] : decided.winners;
  return {
    winners: isMixed || isAlone ? [] : winners,
    reason: decided.reason,
    ranks,
    people: groups.map((group) => group.map(({ person }) => person)),
    ...(hasExit('dropped') && { uncounted: 'dropped' }),
    ...(isMixed && { uncounted: 'changed-hands' }),
    ...(isAlone && { alone: true }),
  };
}

/** Those with equal values together, the highest first, and each group in the order of its seats. */
function grouped(
  players: readonly Participant[],
  value: (player: Participant) => number,
): Participant[][] {
  const bySeat = players.toSorted((a, b) => a.seat - b.seat);
  const values = [...new Set(players.map(value))].sort((a, b) => b - a);
  return values.map((one) => bySeat.filter((player) => value(player) === one));
}
