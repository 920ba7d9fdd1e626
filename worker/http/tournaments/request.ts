import { refuse } from '../../../core/tournament/refusals.ts';
import { mayBeTournament, type TournamentStub, tournament } from '../../objects/stubs.ts';
import { type Call, reject } from '../request.ts';

/** Without an id, the one in the request's path. */
export async function tournamentOf(c: Call, id = c.req.param('id') ?? ''): Promise<TournamentStub> {
  return (await mayBeTournament(id)) ? tournament(id) : reject(refuse('no-tournament'));
}
