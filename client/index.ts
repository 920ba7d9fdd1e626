// The package's public face. `docs/api.md` describes it.
export { checkThrow } from '../core/dice/check.ts';
export type { Seat } from '../core/game.ts';
export type { MatchRecord } from '../core/records/record.ts';
export { isRefused, type Refused } from '../core/refusal.ts';
export type { TableEvent } from '../core/table/events.ts';
export type { Command, NewTable } from '../core/table/schemas.ts';
export type { View } from '../core/table/view.ts';
export type { NewTournament, TournamentCommand } from '../core/tournament/schemas.ts';
export type { TournamentView } from '../core/tournament/view.ts';
export { createTable, fetchMatches, fetchRecord, fetchView, postCommand } from './http.ts';
export { type Link, readLink } from './link.ts';
export { type JoinOptions, joinTable, type OpenOptions, openTable, type Seated } from './open.ts';
export { newToken } from './random.ts';
export {
  createTournament,
  enterTournament,
  fetchTournament,
  postTournamentCommand,
} from './tournament.ts';
export { type Turn, until } from './turns.ts';
export type { Answer, Connection, News, Standing } from './types.ts';
