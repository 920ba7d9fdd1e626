import * as v from 'valibot';
import { type Reply, reply } from '../reply.ts';
import { health } from './health.ts';
import { lobbyRoutes } from './lobby-routes.ts';
import { describeApi } from './openapi.ts';
import { pairingRoutes } from './pairing-routes.ts';
import { playerRoutes } from './player-routes.ts';
import { type Route, route } from './route.ts';
import { tableRoutes } from './table-routes.ts';
import { tournamentDownloads } from './tournaments/downloads.ts';
import { tournamentRoutes } from './tournaments/routes.ts';

/** Made on first use, so that no other request waits for it. */
let openApi: Reply | undefined;

/** The HTTP interface, below `/api`. */
export const routes: readonly Route[] = [
  route(
    {
      operationId: 'getHealth',
      method: 'get',
      path: '/health',
      summary: 'Check that the service is up and can store moves',
      answer: v.object({ ok: v.literal(true) }),
    },
    health,
  ),
  route(
    {
      operationId: 'getOpenApi',
      method: 'get',
      path: '/openapi.json',
      summary: 'Get this document',
      answer: v.looseObject({ openapi: v.string() }),
      isLong: true,
    },
    () => (openApi ??= reply(describeApi(routes))),
  ),
  ...lobbyRoutes,
  ...playerRoutes,
  ...tableRoutes,
  ...pairingRoutes,
  ...tournamentRoutes,
  ...tournamentDownloads,
];
