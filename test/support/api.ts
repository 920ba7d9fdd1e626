import { newNonce, newToken } from '../../client/random.ts';

/** The HTTP interface as an outside program uses it. */
export function apiAt(origin, fetcher = fetch) {
  async function call(method, path, token = undefined, body = undefined) {
    const response = await fetcher(`${origin}/api${path}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async function must(...request) {
    const { status, body } = await call(...request);
    if (status >= 300) throw new Error(`${request[1]}: ${status} ${body.error.code}`);
    return body;
  }

  /** Makes a table and seats the named players, from seat 0. Its methods throw on a refusal. */
  async function table(settings, names = []) {
    const host = newToken();
    const { id, url, invite } = await must('POST', '/tables', host, settings);
    const path = `/tables/${id}`;
    const tokens = [];
    const made = {
      id,
      url,
      invite,
      path,
      host,
      /** By seat. */
      tokens,
      view: (token = undefined) => must('GET', path, token),
      record: () => must('GET', `${path}/record`),
      command: (token, command) => must('POST', `${path}/commands`, token, command),
      bot: (bot) => must('POST', `${path}/seats`, host, { bot }),
      async sit(name, token = newToken()) {
        const { seat } = await must('POST', `${path}/seats`, token, {
          name,
          invite,
          nonce: newNonce(),
        });
        tokens[seat] = token;
        return seat;
      },
      async move(seat, move) {
        const { ticket } = (await made.view()).seats[seat];
        return must('POST', `${path}/moves`, tokens[seat], { move, ticket, nonce: newNonce() });
      },
      /** Plays each move for whoever is on the clock, and returns the last view. */
      async play(...moves) {
        let view = await made.view();
        for (const move of moves) view = await made.move(view.turn[0], move);
        return view;
      },
    };
    for (const name of names) await made.sit(name);
    return made;
  }

  return { call, must, table };
}
