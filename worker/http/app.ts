import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { tableIdIn, tournamentIdIn } from '../../core/protocol/paths.ts';
import { refuse } from '../../core/table/refusals.ts';
import { refusalFor } from '../failure.ts';
import { isId } from '../ids.ts';
import { logError } from '../log.ts';
import { LOBBY_NAME } from '../objects/stubs.ts';
import { reply, respond } from '../reply.ts';
import { noteFailure } from '../supervision.ts';
import { api } from './api.ts';
import { pages } from './pages.ts';
import { limitByAddress } from './rate-limits.ts';
import { type App, reject } from './request.ts';

export const app = new Hono<App>()
  // Callers prove themselves by header, so any page may call. None may send or read the cookie.
  .use(
    '/api/*',
    cors({
      allowHeaders: ['authorization', 'content-type'],
      exposeHeaders: ['retry-after', 'link'],
      maxAge: 86_400,
    }),
  )
  .use(limitByAddress)
  // Self-hosted, the URL is put together from whatever the Host header says.
  .use((c, next) => (URL.canParse(c.req.url) ? next() : reject(refuse('malformed'))))
  .route('/api', api)
  .route('/', pages)
  .onError((error, c) => {
    if (error instanceof HTTPException && error.res) return error.res;
    const tournamentId = tournamentIdIn(c.req.path);
    const id = tournamentId ?? tableIdIn(c.req.path);
    logError(id, error);
    if (id && isId(id)) noteFailure(tournamentId ? 'TournamentObject' : 'TableObject', id);
    else noteFailure('LobbyObject', LOBBY_NAME);
    return respond(reply(refusalFor(error)));
  });
