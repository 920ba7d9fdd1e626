import * as v from 'valibot';
import { games } from '../core/games/catalog.ts';
import { RecordSchema } from '../core/record-schema.ts';
import { Command, NewTable, PlayMove, SeatBot, Sit } from '../core/schemas.ts';
import { Chat, Created, DoneSchema, LobbySchema, TimedView } from './openapi-answers.ts';

export interface Route {
  readonly operationId: string;
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly summary: string;
  readonly token?: 'required' | 'optional';
  readonly body?: v.GenericSchema;
  readonly status?: number;
  readonly answer?: v.GenericSchema;
}

/** One form for each game, with its own options. */
export const NewTableOfGame = v.union(
  Object.entries(games).map(([id, { options }]) =>
    v.object({ ...NewTable.entries, game: v.literal(id), options: v.optional(options) }),
  ),
);

export const routes: readonly Route[] = [
  {
    operationId: 'getHealth',
    method: 'get',
    path: '/health',
    summary: 'Check that the service is up',
    answer: v.object({ ok: v.literal(true) }),
  },
  {
    operationId: 'getOpenApi',
    method: 'get',
    path: '/openapi.json',
    summary: 'Get this document',
    answer: v.looseObject({ openapi: v.string() }),
  },
  {
    operationId: 'getLobby',
    method: 'get',
    path: '/lobby',
    summary: 'List the public tables that are live or have a free seat',
    answer: LobbySchema,
  },
  {
    operationId: 'createTable',
    method: 'post',
    path: '/tables',
    summary: 'Make a table. The caller is its host, and is not seated yet',
    token: 'required',
    body: NewTableOfGame,
    status: 201,
    answer: Created,
  },
  {
    operationId: 'getView',
    method: 'get',
    path: '/tables/{id}',
    summary: 'Get the table as anyone may see it. A token shows that its player is there',
    token: 'optional',
    answer: TimedView,
  },
  {
    operationId: 'getRecord',
    method: 'get',
    path: '/tables/{id}/record',
    summary: 'Get the latest match, with all that verification needs',
    token: 'optional',
    answer: RecordSchema,
  },
  {
    operationId: 'getChat',
    method: 'get',
    path: '/tables/{id}/chat',
    summary: "Get the players' latest chat lines, as one of them",
    token: 'required',
    answer: Chat,
  },
  {
    operationId: 'takeSeat',
    method: 'post',
    path: '/tables/{id}/seats',
    summary: 'Take the lowest free seat or, as the host, give it to a bot',
    token: 'required',
    body: v.union([Sit, SeatBot]),
    answer: DoneSchema,
  },
  {
    operationId: 'playMove',
    method: 'post',
    path: '/tables/{id}/moves',
    summary: "Play a move, quoting the seat's ticket",
    token: 'required',
    body: PlayMove,
    answer: TimedView,
  },
  {
    operationId: 'sendCommand',
    method: 'post',
    path: '/tables/{id}/commands',
    summary: 'Send any command that the socket takes',
    token: 'optional',
    body: Command,
    answer: DoneSchema,
  },
  {
    operationId: 'openSocket',
    method: 'get',
    path: '/tables/{id}/socket',
    summary: 'Open a WebSocket, which takes the frames of ClientFrame',
    status: 101,
  },
];
