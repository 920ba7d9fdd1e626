import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { FIVE_IN_A_ROW, GOMOKU, stopClock, visitor } from './harness.ts';

const MINUTE_MS = 60_000;

async function listingOf({ id }) {
  const { body } = await visitor().call('GET', '/lobby');
  return body.tables.find(({ view }) => view.id === id);
}

/** A lobby that no table knows, to be told news directly. */
function newLobby() {
  const stub = exports.LobbyObject.getByName(crypto.randomUUID());
  return {
    tell: (id, status, watching = 0) =>
      stub.update(id, JSON.stringify({ view: { id, status }, watching })),
    ids: async () => JSON.parse(await stub.list()).tables.map(({ view }) => view.id),
    stub,
    hibernate: () => evictDurableObject(stub),
  };
}

test('a listed table is shown as it stands until its match ends, and an unlisted one never', async () => {
  const unlisted = await visitor().table(GOMOKU, ['Ann']);
  const table = await visitor().table({ ...GOMOKU, listed: true }, ['Ann']);
  const shown = () => expect.poll(() => listingOf(table));
  await shown().toMatchObject({ view: { status: 'waiting' }, watching: 0 });
  expect(await listingOf(unlisted)).toBeUndefined();

  await table.sit('Bob');
  await visitor().join(table);
  await table.play(FIVE_IN_A_ROW[0]);
  await shown().toMatchObject({ view: { state: { moves: ['h8'] } }, watching: 1 });
  await table.play(...FIVE_IN_A_ROW.slice(1));
  await shown().toBeUndefined();
});

test.each([{ type: 'configure', listed: false }, { type: 'delete' }])(
  '$type takes a table off',
  async (command) => {
    const table = await visitor().table({ ...GOMOKU, listed: true });
    await expect.poll(() => listingOf(table)).toBeDefined();
    await table.command(table.host, command);
    await expect.poll(() => listingOf(table)).toBeUndefined();
  },
);

test('the most watched come first, and live tables leave room for free seats', async () => {
  const lobby = newLobby();
  await lobby.tell('open', 'waiting');
  for (let watching = 1; watching <= 40; watching++)
    await lobby.tell(`live ${watching}`, 'playing', watching);
  const live = Array.from({ length: 15 }, (_, rank) => `live ${40 - rank}`);
  expect(await lobby.ids()).toEqual([...live, 'open']);
});

const liveTable = () => visitor().table({ ...GOMOKU, listed: true }, ['Ann', 'Bob']);

test('the list outlives hibernation, and a table without news drops out until it has some', async () => {
  const pass = stopClock();
  const lobby = newLobby();
  const [silent, lively] = [(await liveTable()).id, (await liveTable()).id];
  await lobby.tell(silent, 'playing');
  await lobby.tell(lively, 'playing');
  await lobby.tell('since deleted', 'playing');
  pass(20 * MINUTE_MS);
  await lobby.tell(lively, 'playing');
  await lobby.hibernate();
  expect(await lobby.ids()).toEqual([lively, silent]);

  pass(11 * MINUTE_MS);
  expect(await lobby.ids()).toEqual([lively]);
  await lobby.tell(silent, 'playing');
  expect(await lobby.ids()).toEqual([silent, lively]);
});

test('a list that was stored with its views is kept, without them', async () => {
  const lobby = newLobby();
  const { id } = await liveTable();
  const entry = { status: 'playing', watching: 3, at: Date.now(), storedAt: Date.now() };
  await runInDurableObject(lobby.stub, async (_, { storage }) => {
    await storage.deleteAll();
    storage.kv.put(id, { ...entry, text: '{"view":{}}' });
  });
  await lobby.hibernate();
  expect(await lobby.ids()).toEqual([id]);
  expect(await runInDurableObject(lobby.stub, (_, { storage }) => storage.kv.get(id))).toEqual(
    entry,
  );
});
