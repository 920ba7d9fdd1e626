import { lobby } from '../objects/stubs.ts';
import { LobbySchema } from './answers.ts';
import { feedSocket } from './feed-socket.ts';
import { paceJoin } from './placement.ts';
import { type Route, route } from './route.ts';

export const lobbyRoutes: readonly Route[] = [
  route(
    {
      operationId: 'getLobby',
      method: 'get',
      path: '/lobby',
      summary: 'List the public tables that are live, or have a free seat and someone waiting',
      query: { page: 'The `next` of the page before.' },
      answer: LobbySchema,
      isLong: true,
    },
    async (_, { query }) => ({ status: 200, body: await lobby().list(query.page || 1) }),
  ),
  route(
    {
      operationId: 'followLobby',
      method: 'get',
      path: '/lobby/socket',
      summary: "Open a WebSocket that follows the lobby's topics",
      status: 101,
    },
    (c) =>
      feedSocket(c, { fetch: (...request) => paceJoin().then(() => lobby().fetch(...request)) }),
  ),
];
