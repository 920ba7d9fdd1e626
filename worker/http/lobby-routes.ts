import { lobby } from '../objects/stubs.ts';
import { LobbySchema } from './answers.ts';
import { feedSocket } from './feed-socket.ts';
import { pacer } from './pacer.ts';
import { type Route, route } from './route.ts';

/** Self-hosted, the lobby shares a thread with the tables, and this leaves it idle half the time. */
const MS_PER_VISITOR = 6;

const paceJoin = pacer(MS_PER_VISITOR);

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
