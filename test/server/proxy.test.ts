import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { pumpFrames } from '../../server/proxy/pump.ts';
import { semaphores } from '../../server/proxy/semaphores.ts';
import { DIRECT_SPECTATORS } from '../../worker/limits.ts';
import { apiAt } from '../support/api.ts';
import { openAt } from '../support/dial.ts';
import { startServer } from '../support/server.ts';

describe('through the proxy', () => {
  let server = null;
  let api = null;
  beforeAll(async () => {
    server = await startServer({ flags: [] });
    api = apiAt(server.origin);
    return server.stop;
  });

  const gomoku = () => api.table({ game: 'gomoku' }, ['Ada', 'Bo']);

  test('a crowd at the table and at a relay gets every move, and is told of the end', async () => {
    const made = await gomoku();
    const crowd = [];
    while (crowd.length < DIRECT_SPECTATORS + 40) {
      const talk = await openAt(server, made);
      crowd.push(Object.assign(talk, { isRelayed: (await talk.hello()).relayed }));
    }
    expect(crowd.filter(({ isRelayed }) => isRelayed)).toHaveLength(40);
    await made.play('h8', 'i9', 'j8');
    const seen = () => [...new Set(crowd.map((talk) => talk.moves().join()))];
    await expect.poll(seen).toEqual(['h8,i9,j8']);
    await made.command(made.host, { type: 'delete' });
    await expect.poll(() => crowd.every(({ isClosed }) => isClosed)).toBe(true);
    crowd.push(await openAt(server, made));
    crowd.at(-1).send({ type: 'hello', protocol: 1 });
    for (const talk of crowd) await talk.next(({ reason }) => reason === 'deleted');
  });

  test('what is meant for one client reaches no other on its multiplexer', async () => {
    const made = await gomoku();
    const [ada, watcher] = [await openAt(server, made), await openAt(server, made)];
    await Promise.all([ada.hello(made.tokens[0]), watcher.hello()]);
    await ada.command({ type: 'chat', text: '你好 😀' });
    await made.play('h8');
    await expect.poll(() => watcher.moves()).toEqual(['h8']);
    expect(JSON.stringify(ada.frames)).toContain('你好 😀');
    expect(JSON.stringify(watcher.frames)).not.toMatch(/你好|done/);
  });

  test('frames that are sent just before a close are carried out, in order', async () => {
    const made = await gomoku();
    const ada = await openAt(server, made);
    await ada.hello(made.tokens[0]);
    const lines = Array.from({ length: 20 }, (_, id) => `line ${id}`);
    for (const text of lines) ada.send({ type: 'command', id: 0, command: { type: 'chat', text } });
    ada.socket.close();
    const chat = async () => (await api.call('GET', `${made.path}/chat`, made.tokens[1])).body.chat;
    await expect.poll(async () => (await chat()).map(({ text }) => text)).toEqual(lines);
  });

  test('a bad frame is refused in words, and a huge one by the close code for it', async () => {
    const talk = await openAt(server, await gomoku());
    await talk.hello();
    talk.socket.send(Buffer.from('{}'));
    expect((await talk.answer()).error.code).toBe('malformed');
    talk.send('x'.repeat(60_000));
    expect((await talk.answer()).error.code).toBe('too-large');
    talk.send('ping');
    await talk.next((frame) => frame === 'pong');
    talk.send('x'.repeat(1_000_000));
    expect((await once(talk.socket, 'close'))[0]).toBe(1009);
  });

  test("the Worker's refusal of a socket comes through", async () => {
    expect(await openAt(server, { path: '/tables/nope' })).toBe(404);
  });

  test('an offer of HTTP/2 is passed over, as Java and curl make it', async () => {
    const headers = {
      authorization: `Bearer ${newToken()}`,
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': '',
    };
    const asking = request(`${server.origin}/api/tables`, { method: 'POST', headers });
    const [response] = await once(asking.end('{"game": "pig"}'), 'response');
    expect((await json(response)).game).toBe('pig');
  });

  test('pipelined requests are answered in order', async () => {
    const socket = connect(new URL(server.origin).port, '127.0.0.1');
    const get = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: a\r\n${more}\r\n`;
    socket.write(
      (get('/api/lobby') + get('/api/nope')).repeat(100) + get('/', 'Connection: close\r\n'),
    );
    const statuses = (await text(socket)).match(/(?<=HTTP\/1.1 )\d+/g);
    expect(statuses).toEqual([...Array(100).fill(['200', '404']).flat(), '200']);
  });

  test('a client that closes after its request still gets the refusal of a huge body', async () => {
    const headers = { authorization: `Bearer ${newToken()}` };
    const asking = request(`${server.origin}/api/tables`, {
      method: 'POST',
      headers,
      agent: false,
    });
    const [[response]] = await Promise.all([
      once(asking, 'response'),
      once(asking.end(Buffer.alloc(10_000_000)), 'finish'),
    ]);
    expect((await json(response)).error.code).toBe('too-large');
  });

  test('without a Host, links name the address that was called', async () => {
    const socket = connect(new URL(server.origin).port, '127.0.0.1');
    const headers = `Authorization: Bearer ${newToken()}\r\nCookie: ${'x'.repeat(20_000)}`;
    socket.write(
      `POST /api/tables HTTP/1.0\r\n${headers}\r\nContent-Length: 14\r\n\r\n{"game":"pig"}`,
    );
    expect(await text(socket)).toContain(`"url":"${server.origin}/t/`);
  });

  test('requests that lead nowhere give their places back', async () => {
    const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\n';
    const { path } = await gomoku();
    for (const start of [
      'CONNECT a:1 HTTP/1.1\r\n',
      'OPTIONS * HTTP/1.1\r\n',
      `GET /#x HTTP/1.1\r\n${upgrade}`,
      `GET /api/health HTTP/1.1\r\n${upgrade}`,
      `GET /api${path}/socket HTTP/1.1\r\n${upgrade}`,
    ]) {
      for (let sent = 0; sent < 10; sent++) {
        const socket = connect(new URL(server.origin).port, '127.0.0.1');
        socket.write(`${start}Host: a\r\nConnection: close\r\n\r\n`);
        expect(await text(socket)).not.toContain('HTTP/1.1 101');
      }
    }
    expect((await api.call('GET', '/health')).status).toBe(200);
  });
});

test("an address's jobs wait behind its own, and nobody else's do", async () => {
  const semaphoreOf = semaphores(2);
  const started = [];
  const fail = {};
  const start = (address, name) =>
    semaphoreOf(address)(() => {
      started.push(name);
      return new Promise((_, reject) => {
        fail[name] = reject;
      });
    }).catch(() => {});
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1']) start(name[0], name);
  await setImmediate();
  expect(started).toEqual(['a1', 'a2', 'b1']);
  fail.a2();
  await setImmediate();
  start('a', 'a5');
  await setImmediate();
  expect(started).toEqual(['a1', 'a2', 'b1', 'a3']);
});

test('pings are all answered, and only their stopping and starting is reported', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const socket = Object.assign(new EventEmitter(), { send: vi.fn() });
  const channel = { setQuiet: vi.fn(), leave: vi.fn() };
  const pumping = pumpFrames(
    socket,
    { semaphore: (job) => job() },
    { join: () => channel },
    vi.fn(),
  );
  for (let sent = 0; sent < 400; sent++) {
    socket.emit('message', Buffer.from('ping'), false);
    await vi.advanceTimersByTimeAsync(sent === 200 ? 60_000 : 3000);
  }
  expect(socket.send).toHaveBeenCalledTimes(400);
  expect(channel.setQuiet.mock.calls).toEqual([[true], [false]]);
  socket.emit('close');
  await pumping;
  expect(channel.leave).toHaveBeenCalledOnce();
});
