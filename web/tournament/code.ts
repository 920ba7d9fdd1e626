import { findTournament } from '../../client/tournament.ts';
import { tournamentPath } from '../../core/protocol/paths.ts';
import { isRefused } from '../../core/refusal.ts';
import { whyRefused } from './words.ts';

/** Opens the tournament that a typed code stands for, or resolves to why it cannot. */
export default async function followCode(typed: string): Promise<string | undefined> {
  const found = await findTournament(location.origin, typed);
  if (isRefused(found)) return whyRefused(found.error);
  location.assign(`${tournamentPath(found.id)}#${found.invite}`);
}
