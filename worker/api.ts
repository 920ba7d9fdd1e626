import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { MAX_MESSAGE_BYTES } from '../core/limits.ts';
import { Command, NewTable, PlayMove, SeatRequest } from '../core/schemas.ts';
import { refuse } from '../core/table/refusals.ts';
import { gzip } from './files.ts';
import { newTableId } from './ids.ts';
import { lobbyOf } from './objects/lobby.ts';
import { placeSocket } from './placement.ts';
import { reply, respond } from './reply.ts';
import {
  type App,
  bodyOf,
  optionalToken,
  tableIdOf,
  tableOf,
  tokenOf,
  turnAway,
} from './request.ts';

export const api = new Hono<App>();

api.options('*', cors({ allowHeaders: ['authorization', 'content-type'], maxAge: 86_400 }));
api.post(
  '*',
  bodyLimit({ maxSize: MAX_MESSAGE_BYTES, onError: () => turnAway(refuse('too-large')) }),
);

api.get('/health', () => respond(reply({ ok: true })));

api.get('/lobby', gzip, async (c) => respond({ status: 200, body: await lobbyOf(c.env).list() }));

api.post('/tables', async (c) => {
  const token = tokenOf(c);
  const request = await bodyOf(c, NewTable);
  const id = newTableId(c.env);
  const url = new URL(`/t/${id}`, c.req.url).href;
  return respond(await c.env.TABLES.getByName(id).create(id, token, request, url));
});

api.get('/tables/:id', async (c) => respond(await tableOf(c).view(optionalToken(c))));

api.get('/tables/:id/record', gzip, async (c) =>
  respond(await tableOf(c).record(optionalToken(c))),
);

api.get('/tables/:id/chat', async (c) => respond(await tableOf(c).chat(tokenOf(c))));

api.post('/tables/:id/seats', async (c) =>
  respond(await tableOf(c).command(tokenOf(c), await bodyOf(c, SeatRequest))),
);

api.post('/tables/:id/moves', async (c) =>
  respond(await tableOf(c).view(tokenOf(c), { ...(await bodyOf(c, PlayMove)), type: 'move' })),
);

api.post('/tables/:id/commands', async (c) =>
  respond(await tableOf(c).command(optionalToken(c), await bodyOf(c, Command))),
);

api.get('/tables/:id/socket', (c) => {
  const id = tableIdOf(c);
  const isUpgrade = c.req.header('upgrade')?.toLowerCase() === 'websocket';
  return isUpgrade ? placeSocket(c.env, id, c.req.raw) : turnAway(refuse('no-upgrade'));
});

api.all('*', () => turnAway(refuse('no-route')));
