import { newToken } from '../../client/random.ts';
import { hashToken } from '../../core/table/secrets.ts';

/** A player's routes as an outside program uses them. Its methods throw on a refusal. */
export function playerAt(api, key = newToken()) {
  async function call(method, route, body = undefined) {
    const answer = await api.call(method, `/player/${route}`, key, body);
    if (answer.status !== 200) throw new Error(`${route}: ${answer.body.error.code}`);
    return answer.body;
  }
  return {
    key,
    id: hashToken(key),
    post: (route, body = {}) => call('POST', route, body),
    add({ id, organiser }, ...tokens) {
      const kind = organiser ? 'tournament' : 'table';
      return call('POST', 'holdings', { holdings: [{ kind, id, tokens }] });
    },
    holdings: async () => (await call('GET', 'holdings')).holdings,
    list: (page = 1) => call('GET', `list?page=${page}`),
  };
}
