import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { tableIdIn } from '../core/paths.ts';
import { refuse } from '../core/table/refusals.ts';
import { api } from './api.ts';
import { logError } from './log.ts';
import { pages } from './pages.ts';
import { reply, respond } from './reply.ts';
import { type App, turnAway } from './request.ts';
import { limitAddress } from './throttle.ts';

export { LobbyObject } from './objects/lobby.ts';
export { RelayObject } from './objects/relay.ts';
export { TableObject } from './objects/table.ts';

export default new Hono<App>()
  .use(limitAddress)
  // Self-hosted, the URL is put together from whatever the Host header says.
  .use((c, next) => (URL.canParse(c.req.url) ? next() : turnAway(refuse('malformed'))))
  .route('/api', api)
  .route('/', pages)
  .onError((error, c) => {
    if (error instanceof HTTPException && error.res) return error.res;
    logError(tableIdIn(c.req.path), error);
    return respond(reply(refuse('server-error')));
  });
