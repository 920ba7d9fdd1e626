import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { MAX_ENTRANTS } from '../../core/tournament/limits.ts';
import { ALLOWANCES } from '../../worker/limits.ts';
import { apiAt } from '../support/api.ts';
import { openAt } from '../support/dial.ts';
import { startServer } from '../support/server.ts';

/** Sends the path as it is, and from any loopback address. */
async function request(server, path, options = {}) {
  const [response] = await once(get(server.origin, { path, agent: false, ...options }), 'response');
  // Each page has a nonce of its own.
  return { status: response.statusCode, body: (await text(response)).replace(/ nonce=".*?"/g, '') };
}

/** Asks for unknown tables until that is refused, and returns whether it ever was. */
async function exhaustGuesses(server, optionsOf) {
  for (let guess = 0; guess < 2 * ALLOWANCES.UNKNOWN_IDS.burst; guess++) {
    if ((await request(server, '/api/tables/nope', optionsOf(guess))).status === 429) return true;
  }
  return false;
}

describe('a self-hosted server', () => {
  let server = null;
  let api = null;
  beforeAll(async () => {
    server = await startServer({ flags: [], ulimit: '-n 400' });
    api = apiAt(server.origin);
    return server.stop;
  });

  test('shows no folder, data or development endpoint', async () => {
    const { body: notFound } = await request(server, '/nothing');
    for (const path of [
      '/assets',
      '/assets/',
      '/pages/',
      '/_headers',
      '/heartbeat',
      '/workerd.capnp',
      '/tables/',
      '/../worker/index.js',
      '/%2e%2e/worker/index.js',
      '/assets/..%2f..%2fworker%2findex.js',
      '/assets/..\\..\\worker\\index.js',
      '//index.js',
      '/cdn-cgi/explorer',
      '/cdn-cgi/handler/scheduled',
    ]) {
      const { status, body } = await request(server, path);
      expect([path, status, body]).toEqual([path, 404, expect.toBeOneOf([notFound, 'Not found'])]);
    }
  });

  test('makes no file for an id that it did not issue', async () => {
    const { id } = await api.table({ game: 'pig' });
    const files = () => readdirSync(server.data, { recursive: true }).sort();
    const before = files();
    const forged = (id[0] === 'a' ? 'b' : 'a') + id.slice(1);
    for (const path of [`/t/${forged}`, `/api/tables/${forged}`, `/api/tables/${forged}/record`]) {
      expect((await request(server, path)).status).toBe(404);
    }
    expect(await openAt(server, { path: `/tables/${forged}` })).toBe(404);
    const sit = await api.call('POST', `/tables/${forged}/seats`, newToken(), { name: 'Ada' });
    expect(sit.status).toBe(404);
    expect(files()).toEqual(before);
  });

  test.each([
    ['sized', () => 'x'.repeat(100_000)],
    ['streamed', () => new Blob(['x'.repeat(100_000)]).stream()],
  ])('refuses a large body that is %s', async (_, body) => {
    const headers = { authorization: `Bearer ${newToken()}` };
    const init = { method: 'POST', headers, body: body(), duplex: 'half' };
    const response = await fetch(`${server.origin}/api/tables`, init);
    expect([response.status, (await response.json()).error.code]).toEqual([413, 'too-large']);
    expect((await api.call('GET', '/health')).status).toBe(200);
  });

  test('counts by the real address, whatever headers claim', async () => {
    const claiming = (guess) => ({
      localAddress: '127.0.0.3',
      headers: Object.fromEntries(
        ['cf-connecting-ip', 'x-forwarded-for', 'x-real-ip'].map((name) => [
          name,
          `192.0.2.${guess}`,
        ]),
      ),
    });
    expect(await exhaustGuesses(server, claiming)).toBe(true);
    expect((await request(server, '/api/tables/nope', { localAddress: '127.0.0.4' })).status).toBe(
      404,
    );
  });

  test('takes a bad host name or a body that breaks off for bad input', async () => {
    expect((await request(server, '/', { headers: { host: 'a b' } })).status).toBe(400);
    const socket = connect(new URL(server.origin).port, '127.0.0.1');
    const headers = `Host: a\r\nAuthorization: Bearer ${newToken()}\r\nTransfer-Encoding: chunked`;
    socket.write(`POST /api/tables HTTP/1.1\r\n${headers}\r\n\r\nnot a chunk\r\n`);
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 400/);
    socket.destroy();
    expect(server.output).not.toContain('error');
  });

  test('keeps bare connections within its descriptors, and half for one address', async () => {
    const made = await api.table({ game: 'pig' }, ['Ada']);
    const talk = await openAt(server, made);
    const sockets = Array.from({ length: 400 }, () =>
      connect({ port: new URL(server.origin).port, host: '127.0.0.1', localAddress: '127.0.0.8' }),
    );
    for (const socket of sockets) onTestFinished(() => socket.on('error', () => {}).destroy());
    for (const socket of sockets) socket.resume();
    await expect.poll(() => sockets.filter(({ closed }) => !closed).length).toBe(120);
    expect((await talk.hello()).view.seats[0].name).toBe('Ada');
    expect((await request(server, '/api/health')).status).toBe(200);
  });

  test('wakes many times more tables than it has descriptors for, while one is played', async () => {
    const server = await startServer({ ulimit: '-n 400' });
    onTestFinished(server.stop);
    const { table } = apiAt(server.origin);
    const played = await table({ game: 'gomoku' }, ['Ada', 'Bo']);
    const talk = await openAt(server, played);
    await talk.hello();
    const limit = pLimit(50);
    const tables = await limit.map(Array(600).fill(), () => table({ game: 'pig' }, ['Ada']));
    const views = await limit.map(tables, (made) => made.view());
    expect(views.map(({ id }) => id)).toEqual(tables.map(({ id }) => id));
    await played.play('h8');
    await expect.poll(talk.moves).toEqual(['h8']);
    expect(server.output).not.toMatch(/error|exception|open files/i);
  });

  test('lets in players who all come back at once, from many addresses', async () => {
    await server.kill();
    await server.restart();
    const made = await api.table({ game: 'pig' });
    const returning = Array.from({ length: 200 }, (_, host) =>
      openAt(server, made, { localAddress: `127.0.1.${host + 1}` }, '?player'),
    );
    for (const talk of await Promise.all(returning)) await talk.hello();
    expect(server.output).not.toContain('Too many open files');
  });

  test('keeps sockets within its descriptors, over all tables, and a share for one address', async () => {
    await server.kill();
    await server.restart();
    const tables = [await api.table({ game: 'pig' }), await api.table({ game: 'pig' })];
    const from = (host, index = 0) =>
      openAt(server, tables[index % 2], { localAddress: `127.0.0.${host}` });
    const talks = [];
    for (let host = 5; host < 11; host++) {
      for (let index = 0; index < 30; index++) talks.push(await from(host, index));
      expect(await from(host)).toBe(429);
    }
    while (talks.length < 200) talks.push(await from(11, talks.length));
    expect(await from(12)).toBe(429);
    for (const talk of talks) await talk.hello();
    talks[0].socket.terminate();
    await expect.poll(async () => typeof (await from(5))).toBe('object');
  });
});

test('a socket that does not read is closed, and the table plays on', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const made = await apiAt(server.origin).table({ game: 'gomoku' }, ['Ada', 'Bo']);
  const [deaf, ada] = [await openAt(server, made), await openAt(server, made)];
  expect(deaf.socket.extensions).toBe('');
  await deaf.hello(made.tokens[1]);
  await ada.hello(made.tokens[0]);
  deaf.socket.pause();
  // Each is refused with a long echo. It takes megabytes to fill the system's own buffers.
  const frame = JSON.stringify({ type: 'x'.repeat(4000) });
  for (let sent = 0; sent < 4000; sent++) deaf.send(frame);
  const connected = () => ada.frames.findLast(({ presence }) => presence).presence.connected;
  await expect.poll(connected).toEqual([0]);
  expect((await made.play('h8')).turn).toEqual([1]);
});

describe('behind a proxy', () => {
  let server = null;
  beforeAll(async () => {
    const flags = ['--proxy-header', 'X-Forwarded-For', '--origin', 'https://play.example.org/'];
    server = await startServer({ flags });
    return server.stop;
  });

  test('the address is the one that the proxy added', async () => {
    const via = (list) => ({ headers: { 'x-forwarded-for': list } });
    expect(
      await exhaustGuesses(server, (guess) => via(`10.0.0.${guess}, 192.0.2.1:${guess}`)),
    ).toBe(true);
    expect((await request(server, '/api/tables/nope', via('192.0.2.1, 192.0.2.2'))).status).toBe(
      404,
    );
  });

  test('links and previews begin with the public origin', async () => {
    const { id, url } = await apiAt(server.origin).table({ game: 'pig' });
    expect(url).toBe(`https://play.example.org/t/${id}`);
    expect((await request(server, `/t/${id}`)).body).toContain(
      '"https://play.example.org/og/pig.png"',
    );
  });
});

test("wrangler.toml has the Worker's limits", () => {
  const toml = readFileSync(join(import.meta.dirname, '../../wrangler.toml'), 'utf8');
  for (const [name, { burst, perSecond }] of Object.entries(ALLOWANCES)) {
    // Cloudflare's counter cannot refund a right code.
    const limit = burst + 60 * perSecond + (name === 'CODES' ? MAX_ENTRANTS : 0);
    expect(toml).toMatch(new RegExp(`"${name}"\\n.*\\n.*limit = ${limit}, period = 60`));
  }
});
