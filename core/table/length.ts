// How long a match may get. Whatever is free to repeat has a limit of its own, at which it is
// refused, so that nobody can hurry a match to its end.
import type { Seat } from '../game.ts';
import { MAX_MOVES_PER_MATCH } from '../limits.ts';
import { participantAt } from '../participants.ts';
import type { Match, View } from './view.ts';

/** Each person has this many, and one more for each move that takes the game on, up to the second. */
export const FIRST_FREE_MOVES = 5000;
const MAX_FREE_MOVES = 20_000;
/** Offers, renaming and settings are refused once a match has this many events. */
export const EVENTS_FOR_EXTRAS = 25_000;
/** Nobody can join a match that has this many events, and nobody new one that has had these people. */
const EVENTS_FOR_JOINING = 100_000;
export const MAX_PARTICIPANTS = 200;

function eventCount({ status, seq, match }: View): number {
  return status === 'playing' && match ? seq - match.seq : 0;
}

/** The moves that have taken the game on. */
function progress({ ply, players }: Match): number {
  return players.reduce((rest, { freeMoves = 0 }) => rest - freeMoves, ply);
}

export function isTooLong({ status, match }: View): boolean {
  return status === 'playing' && match !== null && progress(match) >= MAX_MOVES_PER_MATCH;
}

export function hasRoomForExtras(view: View): boolean {
  return eventCount(view) < EVENTS_FOR_EXTRAS;
}

export function hasRoomFor(view: View, person: string): boolean {
  const players = view.status === 'playing' ? (view.match?.players ?? []) : [];
  const isKnown = players.some((player) => player.person === person);
  return eventCount(view) < EVENTS_FOR_JOINING && (isKnown || players.length < MAX_PARTICIPANTS);
}

export function isOverFreeMoves(match: Match, seat: Seat): boolean {
  const used = participantAt(match.players, seat)?.freeMoves ?? 0;
  return used > Math.min(FIRST_FREE_MOVES + progress(match), MAX_FREE_MOVES);
}
