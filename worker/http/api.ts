import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MAX_MESSAGE_BYTES } from '../../core/limits.ts';
import { refuse } from '../../core/table/refusals.ts';
import { respond } from '../reply.ts';
import { gzip } from './files.ts';
import { operator } from './operator.ts';
import { type App, reject } from './request.ts';
import { routes } from './routes.ts';

export const api = new Hono<App>();

api.post(
  '*',
  bodyLimit({ maxSize: MAX_MESSAGE_BYTES, onError: () => reject(refuse('too-large')) }),
);

for (const { method, path, isLong, handle } of routes) {
  if (isLong) api.on(method, path, gzip);
  api.on(method, path, async (c) => {
    const answer = await handle(c);
    return answer instanceof Response ? answer : respond(answer);
  });
}

api.route('/operator', operator);

api.all('*', () => reject(refuse('no-route')));
