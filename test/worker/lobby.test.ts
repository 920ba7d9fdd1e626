import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { LobbyObject } from '../../worker/index.ts';
import { lobby } from '../../worker/objects/stubs.ts';
import {
  alarmOf,
  FIVE_IN_A_ROW,
  GOMOKU,
  hibernate,
  inside,
  ringAlarm,
  stopClock,
  verdict,
  visitor,
  watchLog,
} from './harness.ts';

const MINUTE_MS = 60_000;

async function listed(names, settings = {}) {
  const table = await visitor().table({ ...GOMOKU, listed: true, ...settings }, names);
  onTestFinished(() => table.command(table.host, { type: 'delete' }).catch(() => {}));
  return table;
}

async function listingOf({ id }) {
  const { body } = await visitor().call('GET', '/lobby');
  return body.tables.find(({ view }) => view.id === id);
}

const shown = (table) => expect.poll(() => listingOf(table));
const stored = (stub = lobby()) =>
  runInDurableObject(stub, (_, { storage }) => JSON.stringify([...storage.kv.list()]));

/** Follows a topic, and gives a way to read what it holds. */
async function follow(topic) {
  const talk = await visitor().open({ path: '/lobby' });
  talk.send({ type: 'hello', protocol: PROTOCOL_VERSION, topics: [topic] });
  await talk.next(({ type }) => type === 'view');
  return () =>
    talk.frames.reduce(
      (held, { type, entries }) => ({ ...(type !== 'view' && held), ...entries }),
      {},
    );
}

test('a listed table is shown as it stands until its match ends, and an unlisted one never', async () => {
  const unlisted = await visitor().table(GOMOKU, ['Ann']);
  const table = await listed(['Ann']);
  await shown(table).toMatchObject({ view: { status: 'waiting' }, watching: 0 });
  expect(await listingOf(unlisted)).toBeUndefined();

  await table.sit('Bob');
  await visitor().join(table);
  await table.play(FIVE_IN_A_ROW[0]);
  await shown(table).toMatchObject({ view: { state: { moves: ['h8'] } }, watching: 1 });
  await table.play(...FIVE_IN_A_ROW.slice(1));
  await shown(table).toBeUndefined();

  await table.command(table.tokens[1], { type: 'leave', match: 1 });
  await shown(table).toMatchObject({ view: { status: 'finished' } });
});

test('a table is open for as long as its player is connected, however long that is', async () => {
  const pass = stopClock();
  const table = await listed(['Ann']);
  const ann = await visitor().open(table);
  ann.send({ type: 'hello', protocol: PROTOCOL_VERSION, tokens: table.tokens, hidden: true });
  await ann.next(({ type }) => type === 'presence');
  await visitor().join(table);
  for (let minutes = 0; minutes < 40; minutes += 5) {
    pass(5 * MINUTE_MS);
    await ann.command({ type: 'nudge' });
  }
  await hibernate(table);
  await ringAlarm(table);
  expect(await listingOf(table)).toBeDefined();
  ann.socket.close();
  await shown(table).toBeUndefined();
  await visitor().join(table, table.tokens[0]);
  await shown(table).toBeDefined();
});

test('a socket that has gone silent keeps its table open for a while only', async () => {
  const pass = stopClock();
  const table = await listed(['Ann']);
  const ann = await visitor().join(table, table.host, table.tokens[0]);
  await ann.next(({ type }) => type === 'presence');
  pass(MINUTE_MS);
  await ringAlarm(table);
  expect(await alarmOf(table)).toBe(Date.now() + 30_000);
  expect(await listingOf(table)).toBeDefined();
  pass(30_000);
  await ringAlarm(table);
  await shown(table).toBeUndefined();
});

test("a program's table is open for five minutes after each request, and a slow one stays", async () => {
  const pass = stopClock();
  const table = await listed(['Ann']);
  const slow = await listed(['Ann'], { clock: { perMoveMs: 86_400_000 } });
  await shown(table).toBeDefined();
  pass(6 * MINUTE_MS);
  for (const one of [table, slow]) await ringAlarm(one);
  await shown(table).toBeUndefined();
  expect(await listingOf(slow)).toBeDefined();
  await table.view(table.tokens[0]);
  await shown(table).toBeDefined();
});

test('a match that its players have left is not live, whoever watches it', async () => {
  const table = await listed(['Ann', 'Bob']);
  const players = await visitor().join(table, ...table.tokens);
  await players.next(({ type }) => type === 'presence');
  await visitor().join(table, table.host);
  const tv = await follow('tv');
  await expect.poll(() => tv().index.live).toEqual([table.id]);
  players.socket.close();
  await expect.poll(() => tv().index.live).toEqual([]);
});

test.each([{ type: 'configure', listed: false }, { type: 'delete' }])(
  '$type leaves nothing of a table in the lobby, even if the lobby was down',
  async (command) => {
    const log = watchLog();
    const table = await listed(['Ann']);
    await shown(table).toBeDefined();
    expect(await stored()).toContain(table.id);
    expect(await stored()).not.toContain('Ann');

    const down = vi.spyOn(LobbyObject.prototype, 'update').mockImplementation(() => {
      throw new Error('down');
    });
    await table.command(table.host, command);
    await expect.poll(() => log.length).toBeGreaterThan(1);
    down.mockRestore();
    await shown(table).toBeUndefined();
    expect(await stored()).not.toContain(table.id);
  },
);

test('a table that crashes while it tells the lobby does so again at once', async () => {
  const slow = vi.spyOn(LobbyObject.prototype, 'update');
  slow.mockImplementation(() => scheduler.wait(3000));
  const table = await listed([]);
  await expect.poll(() => slow.mock.calls.length).toBeGreaterThan(0);
  await expect(inside(table, (_, context) => context.abort('Crashed'))).rejects.toThrow('Crashed');
  slow.mockRestore();
  await shown(table).toBeDefined();
});

test('a follower is told of a move through a hibernation, under names fit for strangers', async () => {
  const table = await listed(['Ann', 'spam.com']);
  await shown(table).toMatchObject({ view: { status: 'playing' } });
  const home = await follow('home');
  await evictDurableObject(lobby());
  await table.play('h8');
  await expect.poll(() => home()[table.id]?.view.state.moves).toEqual(['h8']);
  expect(home()[table.id].view.match.names).toEqual(['Ann', expect.stringMatching(/^\w+ \d\d$/)]);
  expect(JSON.stringify([home(), await listingOf(table)])).not.toContain('spam');
  expect((await table.view()).seats[1].name).toBe('spam.com');
});

test('a page that is not a number is refused, and one past the end is empty', async () => {
  const { call } = visitor();
  expect(verdict(await call('GET', '/lobby?page=two'))).toBe('400 malformed');
  expect((await call('GET', '/lobby?page=999')).body.tables).toEqual([]);
  expect(verdict(await call('GET', '/lobby/socket'))).toBe('426 no-upgrade');
});

test('a list that was stored with its views is kept, without them', async () => {
  const stub = exports.LobbyObject.getByName(crypto.randomUUID());
  const { id } = await listed(['Ann', 'Bob']);
  const entry = { status: 'playing', watching: 3, at: Date.now(), storedAt: Date.now() };
  await runInDurableObject(stub, async (_, { storage }) => {
    await storage.deleteAll();
    storage.kv.put(id, { ...entry, text: '{"view":{}}' });
  });
  await evictDurableObject(stub);
  expect(JSON.parse(await stub.list()).tables).toMatchObject([{ view: { id } }]);
  expect(await stored(stub)).not.toContain('view');
});
