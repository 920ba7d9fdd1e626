import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { findGame } from '../core/games/catalog.ts';
import { isRefused } from '../core/refusal.ts';
import { Command, NewTable, PlayMove, SeatRequest } from '../core/schemas.ts';
import { readSettings } from '../core/table/create.ts';
import { refuse } from '../core/table/refusals.ts';
import { gzip } from './files.ts';
import { newTableId } from './ids.ts';
import { lobbyOf } from './objects/lobby.ts';
import { openApiJson } from './openapi.ts';
import { placeSocket } from './placement.ts';
import { reply, respond } from './reply.ts';
import {
  type App,
  bodyOf,
  optionalToken,
  originOf,
  readTable,
  tableIdOf,
  tokenOf,
  turnAway,
} from './request.ts';
import { askTable, HALL_NAME } from './tables.ts';
import { admit, chargeBySize, paced } from './throttle.ts';

export const api = new Hono<App>();

api.options('*', cors({ allowHeaders: ['authorization', 'content-type'], maxAge: 86_400 }));

api.get('/health', async (c) => {
  // `tableside serve` relies on this to keep the hall's clocks running.
  await c.env.HALL?.getByName(HALL_NAME).start();
  return respond(reply({ ok: true }));
});

api.get('/openapi.json', gzip, () => respond({ status: 200, body: openApiJson() }));

api.get('/lobby', gzip, async (c) => respond({ status: 200, body: await lobbyOf(c.env).list() }));

api.post('/tables', async (c) => {
  const token = tokenOf(c);
  const request = await bodyOf(c, NewTable);
  // Checked first, so that a mistake wakes no object and is not counted as a new table.
  const settings = readSettings(
    findGame(request.game) ?? turnAway(refuse('unknown-game')),
    request,
  );
  if (isRefused(settings)) turnAway(settings);
  await admit(c, 'NEW_TABLES');
  const id = newTableId();
  const url = `${originOf(c)}/t/${id}`;
  return respond(await askTable(c.env, id, { type: 'create', token, request, url }));
});

api.get('/tables/:id', async (c) =>
  respond(await readTable(c, { type: 'view', token: optionalToken(c) })),
);

api.get('/tables/:id/record', gzip, async (c) => {
  const record = await readTable(c, { type: 'record', token: optionalToken(c) });
  chargeBySize(c, record);
  return respond(record);
});

api.get('/tables/:id/chat', async (c) =>
  respond(await readTable(c, { type: 'chat', token: tokenOf(c) })),
);

api.post('/tables/:id/seats', async (c) => {
  const id = tableIdOf(c);
  const token = tokenOf(c);
  const command = await bodyOf(c, SeatRequest);
  return respond(
    await paced(c, token, command, () => askTable(c.env, id, { type: 'command', token, command })),
  );
});

api.post('/tables/:id/moves', async (c) => {
  const id = tableIdOf(c);
  const token = tokenOf(c);
  const command: Command = { ...(await bodyOf(c, PlayMove)), type: 'move' };
  return respond(
    await paced(c, token, command, () =>
      askTable(c.env, id, { type: 'view', token, after: command }),
    ),
  );
});

api.post('/tables/:id/commands', async (c) => {
  const id = tableIdOf(c);
  const token = optionalToken(c);
  const command = await bodyOf(c, Command);
  return respond(
    await paced(c, token, command, () => askTable(c.env, id, { type: 'command', token, command })),
  );
});

api.get('/tables/:id/socket', async (c) => {
  const id = tableIdOf(c);
  if (c.req.header('upgrade')?.toLowerCase() !== 'websocket') turnAway(refuse('no-upgrade'));
  await admit(c, 'NEW_SOCKETS');
  return placeSocket(c.env, id, c.req.raw, c.var.address);
});

api.all('*', () => turnAway(refuse('no-route')));
