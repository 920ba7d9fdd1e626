import { Hono } from 'hono';
import * as v from 'valibot';
import { readJson } from '../../core/schemas.ts';
import { refuse } from '../../core/table/refusals.ts';
import { lobby, table } from '../objects/stubs.ts';
import { isOperatorKey } from '../operator-key.ts';
import { reply, respond } from '../reply.ts';
import { latestBeat } from '../supervision.ts';
import { admit } from './rate-limits.ts';
import { type App, orReject, reject, tableIdOf } from './request.ts';
import { tournamentOf } from './tournaments/request.ts';

const LobbySwitch = v.strictObject({ on: v.boolean() });

/** What the holder of the operator's key may do, below `/api/operator`. */
export const operator = new Hono<App>();

operator.use(async (c, next) => {
  if (!c.env.OPERATOR_KEY) reject(refuse('no-route'));
  if (isOperatorKey(c.req.raw)) return next();
  await admit(c, 'UNKNOWN_IDS');
  return reject(refuse('not-operator'));
});

operator.get('/tables', async () => respond({ status: 200, body: await lobby().listAll() }));

operator.post('/tables/:id/:action{unlist|delete}', async (c) => {
  const id = await tableIdOf(c);
  const answer = await table(id).moderate(c.req.param('action') as 'unlist' | 'delete');
  // The table tells the lobby too, but nothing waits for that.
  await lobby().update(id, null);
  return respond(answer);
});

operator.post('/tournaments/:id/delete', async (c) =>
  respond(await (await tournamentOf(c)).moderate()),
);

operator.post('/lobby', async (c) => {
  const { on } = orReject(readJson(LobbySwitch, await c.req.text())).value;
  await lobby().switchTo(on);
  return respond(reply({ on }));
});

operator.get('/metrics', (c) =>
  c.body(latestBeat()?.metrics ?? reject(refuse('no-route')), 200, {
    'content-type': 'text/plain; version=0.0.4; charset=utf-8',
    'cache-control': 'no-store',
  }),
);
