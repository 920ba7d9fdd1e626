import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { refuse } from '../core/table/refusals.ts';
import { api } from './api.ts';
import { logError } from './log.ts';
import { pages } from './pages.ts';
import { reply, respond } from './reply.ts';
import type { App } from './request.ts';

export { LobbyObject } from './objects/lobby.ts';
export { RelayObject } from './objects/relay.ts';
export { TableObject } from './objects/table.ts';

export default new Hono<App>()
  .route('/api', api)
  .route('/', pages)
  .onError((error, c) => {
    if (error instanceof HTTPException && error.res) return error.res;
    logError(c.req.param('id'), error);
    return respond(reply(refuse('server-error')));
  });
