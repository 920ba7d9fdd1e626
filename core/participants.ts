import type { Seat } from './game.ts';

/** How somebody went out of a match, if it was not their own doing or their clock's. */
export type Exit = 'removed' | 'dropped' | 'replaced' | 'absent';

/** Somebody who plays in a match, or did until they left it. */
export interface Participant {
  /** Their public id at the table. It is the same whatever their seat and name. */
  readonly person: string;
  readonly name: string;
  /** The latest, if they have had several. */
  readonly seat: Seat;
  readonly bot?: string;
  /** 1 for the first to go out of the match, 2 for the next, and so on. */
  readonly left?: number;
  readonly exit?: Exit;
  /** What they left with, or ended on. */
  readonly score?: number;
  /** How many of their moves were free to repeat, as bets are. */
  readonly freeMoves?: number;
}

type Participants = readonly Participant[];

export function participantAt(players: Participants, seat: Seat): Participant | undefined {
  return players.find((player) => player.seat === seat && !player.left);
}

/** Whoever is in the seat is replaced, and one who returns is listed once. */
export function withArrival(players: Participants, arrival: Participant): Participants {
  const holder = participantAt(players, arrival.seat);
  const others =
    holder && holder.person !== arrival.person
      ? withDeparture(players, arrival.seat, { exit: 'replaced' })
      : players;
  const earlier = others.find(({ person }) => person === arrival.person);
  if (!earlier) return [...others, arrival];
  const { freeMoves } = earlier;
  return others.with(others.indexOf(earlier), { ...arrival, ...(freeMoves && { freeMoves }) });
}

export function withDeparture(
  players: Participants,
  seat: Seat,
  { score, exit }: Pick<Participant, 'score' | 'exit'>,
): Participants {
  const left = Math.max(0, ...players.map((player) => player.left ?? 0)) + 1;
  return withUpdate(players, seat, () => ({
    left,
    ...(score !== undefined && { score }),
    ...(exit && { exit }),
  }));
}

/** Changes whoever is playing in a seat. */
export function withUpdate(
  players: Participants,
  seat: Seat,
  update: (player: Participant) => Partial<Participant>,
): Participants {
  const holder = participantAt(players, seat);
  return players.map((player) => (player === holder ? { ...player, ...update(player) } : player));
}

/** Where no id says so, as in version 0.1, one who returns is known by the score that they bring. */
export function returning(
  players: Participants,
  { name, score }: { name: string; score?: number },
): Participant | undefined {
  const alike = players.filter(
    (player) => player.left && score !== undefined && player.score === score,
  );
  return alike.find((player) => player.name === name) ?? alike[0];
}
