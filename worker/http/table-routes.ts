import { findGame } from '../../core/games/catalog.ts';
import { RecordSchema } from '../../core/records/schema.ts';
import { readSettings } from '../../core/table/create.ts';
import { refuse } from '../../core/table/refusals.ts';
import { Command, NewTable, PlayMove, SeatRequest } from '../../core/table/schemas.ts';
import { newId } from '../ids.ts';
import { table } from '../objects/stubs.ts';
import type { Reply } from '../reply.ts';
import {
  AudienceSchema,
  Chat,
  Created,
  DoneSchema,
  EventListSchema,
  MatchListSchema,
  TimedView,
} from './answers.ts';
import { download, IN_PARTS, JSON_LINES } from './download.ts';
import { placeSocket } from './placement.ts';
import { admit, chargeBySize, limitCommands } from './rate-limits.ts';
import {
  type Call,
  originOf,
  orReject,
  readTable,
  reject,
  requireUpgrade,
  tableIdOf,
} from './request.ts';
import { type Route, route } from './route.ts';

export const tableRoutes: readonly Route[] = [
  route(
    {
      operationId: 'createTable',
      method: 'post',
      path: '/tables',
      summary: 'Make a table. The caller is its host, and is seated only if `players` says so',
      token: 'required',
      body: NewTable,
      status: 201,
      answer: Created,
    },
    async (c, { token, body }) => {
      // Checked first, so that a mistake wakes no object and is not counted as a new table.
      orReject(readSettings(findGame(body.game) ?? reject(refuse('unknown-game')), body));
      await admit(c, 'NEW_TABLES');
      const id = newId();
      return table(id).create(token, body, `${originOf(c)}/t/${id}`);
    },
  ),
  route(
    {
      operationId: 'getView',
      method: 'get',
      path: '/tables/:id',
      summary: 'Get the table as anyone may see it. A token shows that its player is there',
      token: 'optional',
      answer: TimedView,
    },
    (c, { token }) => readTable(c, (table) => table.view(token)),
  ),
  route(
    {
      operationId: 'getRecord',
      method: 'get',
      path: '/tables/:id/record',
      summary: 'Get a match, with all that verification needs',
      query: {
        match: "The match's number, from 1. Without it, the latest.",
        proofs:
          "With 0, the throws' proofs are left out. That is enough for a replay, and much smaller.",
      },
      token: 'optional',
      answer: RecordSchema,
      isLong: true,
    },
    async (c, { token, query }) =>
      chargeBySize(
        c,
        await readTable(c, (table) => table.record(token, query.match, query.proofs !== 0)),
      ),
  ),
  route(
    {
      operationId: 'getRecordsFile',
      method: 'get',
      path: '/tables/:id/records.jsonl',
      summary: "Download every match's record, one a line",
      query: IN_PARTS,
      mediaType: JSON_LINES,
      isLong: true,
    },
    async (c, { query }) => {
      const part = await readTable(c, (table) => table.records(query.after));
      chargeBySize(c, part);
      return part.status === 200 ? download(JSON_LINES, part.body, part.next) : part;
    },
  ),
  route(
    {
      operationId: 'listMatches',
      method: 'get',
      path: '/tables/:id/matches',
      summary: "List the table's matches, oldest first and 100 at a time",
      query: { after: 'The `next` of the page before.' },
      answer: MatchListSchema,
      isLong: true,
    },
    async (c, { query }) =>
      chargeBySize(c, await readTable(c, (table) => table.matches(query.after))),
  ),
  route(
    {
      operationId: 'listEvents',
      method: 'get',
      path: '/tables/:id/events',
      summary: "List the table's events as its socket sent them, oldest first and 200 at a time",
      query: {
        after: 'The `seq` of the last event that you have, or the `next` of the page before.',
        upTo: 'The `seq` of the last event that you want. Without it, the latest.',
      },
      answer: EventListSchema,
      isLong: true,
    },
    async (c, { query }) =>
      chargeBySize(c, await readTable(c, (table) => table.events(query.after, query.upTo))),
  ),
  route(
    {
      operationId: 'getChat',
      method: 'get',
      path: '/tables/:id/chat',
      summary: 'Get the latest chat lines that were said while the caller sat at the table',
      token: 'required',
      answer: Chat,
    },
    (c, { token }) => readTable(c, (table) => table.chat(token)),
  ),
  route(
    {
      operationId: 'getAudience',
      method: 'get',
      path: '/tables/:id/audience',
      summary: "Get the spectators' chat and the commentary. A player gets them after the match",
      token: 'optional',
      answer: AudienceSchema,
      isLong: true,
    },
    async (c, { token }) => chargeBySize(c, await readTable(c, (table) => table.audience(token))),
  ),
  route(
    {
      operationId: 'takeSeat',
      method: 'post',
      path: '/tables/:id/seats',
      summary: 'Take the lowest free seat or, as the host, give it to a bot',
      token: 'required',
      body: SeatRequest,
      answer: DoneSchema,
    },
    (c, { token, body }) => sendCommand(c, token, body),
  ),
  route(
    {
      operationId: 'playMove',
      method: 'post',
      path: '/tables/:id/moves',
      summary: "Play a move, quoting the seat's ticket",
      token: 'required',
      body: PlayMove,
      answer: TimedView,
    },
    (c, { token, body }) => sendCommand(c, token, { ...body, type: 'move' }, 'view'),
  ),
  route(
    {
      operationId: 'sendCommand',
      method: 'post',
      path: '/tables/:id/commands',
      summary: 'Send any command that the socket takes',
      token: 'optional',
      body: Command,
      answer: DoneSchema,
    },
    (c, { token, body }) => sendCommand(c, token, body),
  ),
  route(
    {
      operationId: 'openSocket',
      method: 'get',
      path: '/tables/:id/socket',
      summary: 'Open a WebSocket, which takes the frames of ClientFrame',
      status: 101,
    },
    async (c) => {
      const id = await tableIdOf(c);
      requireUpgrade(c);
      // Counted apart, so that a crowd cannot use up its own players' allowance.
      const kind = c.req.query('player') === undefined ? '' : ' player';
      await admit(c, 'NEW_SOCKETS', c.var.address + kind);
      return placeSocket(id, c.req.raw, c.var.address);
    },
  ),
];

/** `method` chooses the answer: what the command has to say, or the view after it. */
async function sendCommand(
  c: Call,
  token: string | null,
  command: Command,
  method: 'command' | 'view' = 'command',
): Promise<Reply> {
  const id = await tableIdOf(c);
  return limitCommands(c, token, command, () => table(id)[method](token, command));
}
