import * as v from 'valibot';
import { readCode } from '../../../core/tournament/code.ts';
import { refuse } from '../../../core/tournament/refusals.ts';
import { Entry, NewTournament, TournamentCommand } from '../../../core/tournament/schemas.ts';
import { readTournamentSettings } from '../../../core/tournament/settings.ts';
import { newId } from '../../ids.ts';
import { codes, tournament } from '../../objects/stubs.ts';
import { type Reply, reply } from '../../reply.ts';
import { feedSocket } from '../feed-socket.ts';
import { regionOf } from '../placement.ts';
import { admit, chargeBySize, limitCalls, limitGuesses, recount } from '../rate-limits.ts';
import { type Call, originOf, orReject } from '../request.ts';
import { type Route, route } from '../route.ts';
import { CreatedTournamentSchema, EntrantNumber, FetchedTournamentSchema } from './answers.ts';
import { tournamentOf } from './request.ts';

export const tournamentRoutes: readonly Route[] = [
  route(
    {
      operationId: 'createTournament',
      method: 'post',
      path: '/tournaments',
      summary: 'Make a tournament. The caller is its organiser',
      token: 'required',
      body: NewTournament,
      status: 201,
      answer: CreatedTournamentSchema,
    },
    (c, { token, body }) => create(c, token, body),
  ),
  route(
    {
      operationId: 'getTournament',
      method: 'get',
      path: '/tournaments/:id',
      summary: "Get the standings and every round's pairings, and with a token the caller's part",
      token: 'optional',
      answer: FetchedTournamentSchema,
      isLong: true,
    },
    async (c, { token }) => chargeBySize(c, await (await tournamentOf(c)).view(token)),
  ),
  route(
    {
      operationId: 'enterTournament',
      method: 'post',
      path: '/tournaments/:id/entrants',
      summary: 'Enter. The token is then the one for each of your tables. A repeat changes nothing',
      token: 'required',
      body: Entry,
      answer: v.object({ entrant: EntrantNumber }),
    },
    async (c, { token, body }) => {
      // Entrants make tables, which are not counted as new ones.
      await admit(c, 'ENTRIES');
      return (await tournamentOf(c)).enter(token, body, regionOf(c.req.raw));
    },
  ),
  route(
    {
      operationId: 'sendTournamentCommand',
      method: 'post',
      path: '/tournaments/:id/commands',
      summary: 'Run the tournament as its organiser, or withdraw and return as an entrant',
      token: 'required',
      body: TournamentCommand,
      answer: v.object({ entrant: v.optional(EntrantNumber) }),
    },
    async (c, { token, body }) => {
      const stub = await tournamentOf(c);
      limitCalls(c, token);
      return stub.command(token, body);
    },
  ),
  route(
    {
      operationId: 'openTournamentSocket',
      method: 'get',
      path: '/tournaments/:id/socket',
      summary: 'Open a WebSocket that follows the topics tournament, you, boards and throws',
      status: 101,
    },
    async (c) => feedSocket(c, await tournamentOf(c)),
  ),
  route(
    {
      operationId: 'findTournament',
      method: 'get',
      path: '/codes/:id',
      summary: 'Get the tournament and the invitation that a six-character code stands for',
      answer: v.object({ id: v.string(), invite: v.string() }),
    },
    (c) => {
      const { code } = orReject(readCode(c.req.param('id') ?? ''));
      return limitGuesses(c, async () => {
        const id = await codes().find(code);
        return id ? tournament(id).invitation(code) : reply(refuse('no-code'));
      });
    },
  ),
];

async function create(c: Call, token: string, request: NewTournament): Promise<Reply> {
  // Checked first, so that a mistake wakes no object and is not counted as a new tournament.
  const settings = orReject(readTournamentSettings(request));
  await admit(c, 'NEW_TABLES');
  const earlier = request.from === undefined ? undefined : await tournamentOf(c, request.from);
  const roster = earlier && orReject(JSON.parse((await earlier.roster(token)).body));
  if (roster) {
    await admit(c, 'ENTRIES');
    recount(c, 'ENTRIES', roster.entrants.length);
  }
  const id = newId();
  const code = await codes().claim(id);
  const plan = JSON.stringify({ settings, roster, region: regionOf(c.req.raw) });
  const created = await tournament(id).create(token, plan, code, `${originOf(c)}/e/${id}`);
  await (created.status === 201 ? earlier?.leadOnTo(id) : codes().free(code, id));
  return created;
}
