import { tournamentUrl } from '../core/protocol/paths.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { readCode } from '../core/tournament/code.ts';
import type { Entry, NewTournament, TournamentCommand } from '../core/tournament/schemas.ts';
import type { CreatedTournament, FetchedTournament } from '../core/tournament/view.ts';
import { call } from './call.ts';

export function createTournament(
  origin: string,
  token: string,
  tournament: NewTournament,
): Promise<CreatedTournament | Refused> {
  return call(`${origin}/api/tournaments`, token, tournament);
}

/** With a token, the answer has `you`. */
export function fetchTournament(
  origin: string,
  id: string,
  token?: string,
): Promise<FetchedTournament | Refused> {
  return call(tournamentUrl(origin, id), token);
}

export function enterTournament(
  origin: string,
  id: string,
  token: string,
  entry: Entry,
): Promise<{ readonly entrant: number } | Refused> {
  return call(`${tournamentUrl(origin, id)}/entrants`, token, entry);
}

/** `add-bot` is answered with the new entrant's number. */
export function postTournamentCommand(
  origin: string,
  id: string,
  token: string,
  command: TournamentCommand,
): Promise<{ readonly entrant?: number } | Refused> {
  return call(`${tournamentUrl(origin, id)}/commands`, token, command);
}

/** The tournament that a typed code stands for. */
export async function findTournament(
  origin: string,
  typed: string,
): Promise<{ readonly id: string; readonly invite: string } | Refused> {
  const read = readCode(typed);
  return isRefused(read) ? read : call(`${origin}/api/codes/${read.code}`);
}
