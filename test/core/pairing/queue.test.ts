import { expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { PairingQueue } from '../../../core/pairing/queue.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { hashToken } from '../../../core/table/secrets.ts';
import { manualTime, newPeer } from '../room/crowd.ts';

const HOLD_MS = 2000;

function openQueue() {
  const time = manualTime();
  const world = { time, tables: [], errors: [], coin: 0, isDown: false };
  const queue = new PairingQueue(
    {
      ...time,
      version: '',
      random: () => world.coin,
      async arrange(arrangement) {
        if (world.isDown) throw new Error('No table');
        return `table-${world.tables.push(arrangement)}`;
      },
      report: (error) => world.errors.push(error),
    },
    { burst: 1000, perSecond: 1000 },
  );

  function visitor(name, { choice = 'pig', player = newToken() } = {}) {
    const token = newToken();
    const peer = newPeer();
    const hello = {
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      tokens: [token, player],
      topics: [choice],
    };
    return {
      hash: hashToken(token),
      ask: () => queue.ask(token, { choice, name, player }, 'weur'),
      listen() {
        queue.feed.connect(peer);
        queue.feed.receive(peer, JSON.stringify(hello));
      },
      leave: () => queue.feed.disconnect(peer),
      isWanted: () => peer.frames.at(-1).entries.wanted === true,
    };
  }

  /** Each asks in turn, and all are answered. */
  async function tablesOf(...visitors) {
    const answers = visitors.map(({ ask }) => ask());
    await time.pass(HOLD_MS + 100);
    return (await Promise.all(answers)).map(({ table, error }) => error?.code ?? table);
  }

  return Object.assign(world, { visitor, tablesOf });
}

test('two who ask for the same are seated, in an order that a coin decides', async () => {
  const world = openQueue();
  const [ann, bob, cy, di, ed] = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'].map((name) =>
    world.visitor(name),
  );
  expect(await world.tablesOf(ann, bob)).toEqual(['table-1', 'table-1']);
  world.coin = 0.9;
  expect(await world.tablesOf(cy, di, ed)).toEqual(['table-2', 'table-2', null]);
  expect(world.tables.map(({ players }) => players)).toEqual([
    [
      { name: 'Ann', hash: ann.hash },
      { name: 'Bob', hash: bob.hash },
    ],
    [
      { name: 'Di', hash: di.hash },
      { name: 'Cy', hash: cy.hash },
    ],
  ]);
});

test('a stranger is not shown an address as a name', async () => {
  const { tables, visitor, tablesOf } = openQueue();
  await tablesOf(visitor('cheap.example.com'), visitor('Bob'));
  expect(tables[0].players[0].name).toMatch(/^\w+ \d\d$/);
});

test('those who want different games are not', async () => {
  const { visitor, tablesOf } = openQueue();
  expect(await tablesOf(visitor('Ann'), visitor('Bob', { choice: 'gomoku-blitz' }))).toEqual([
    null,
    null,
  ]);
});

test("one person's tabs are neither paired nor told of each other", async () => {
  const { time, visitor, tablesOf } = openQueue();
  const player = newToken();
  const [one, other] = [visitor('Ann', { player }), visitor('Ann', { player })];
  one.listen();
  other.ask();
  await time.pass(100);
  expect(one.isWanted()).toBe(false);
  expect(await tablesOf(one, one, visitor('Bob'))).toEqual([null, null, 'table-1']);
});

test('someone who waits is paired only by answering, so one who has vanished is not', async () => {
  const { time, visitor, tablesOf } = openQueue();
  const [gone, ann, bob] = [visitor('Gone'), visitor('Ann'), visitor('Bob')];
  for (const waiting of [gone, ann]) {
    waiting.listen();
    expect(await tablesOf(waiting)).toEqual([null]);
  }
  expect(gone.isWanted()).toBe(false);
  bob.ask();
  await time.pass(100);
  expect([gone.isWanted(), ann.isWanted()]).toEqual([true, true]);
  expect(await tablesOf(ann, bob)).toEqual(['table-1', 'table-1']);
  expect(gone.isWanted()).toBe(false);
});

test('closing the socket withdraws a request at once', async () => {
  const { visitor, tablesOf } = openQueue();
  const ann = visitor('Ann');
  ann.listen();
  const answer = ann.ask();
  ann.leave();
  expect(await answer).toEqual({ table: null });
  expect(await tablesOf(visitor('Bob'))).toEqual([null]);
});

test('a request whose answer was lost finds its table, for a minute', async () => {
  const { time, visitor, tablesOf } = openQueue();
  const ann = visitor('Ann');
  await tablesOf(ann, visitor('Bob'));
  expect(await tablesOf(ann, visitor('Cy'))).toEqual(['table-1', null]);
  await time.pass(60_000);
  expect(await tablesOf(ann, visitor('Cy'))).toEqual(['table-2', 'table-2']);
});

test('if the table cannot be made, both are told and can ask again', async () => {
  const world = openQueue();
  const pair = [world.visitor('Ann'), world.visitor('Bob')];
  world.isDown = true;
  expect(await world.tablesOf(...pair)).toEqual(['server-error', 'server-error']);
  expect(world.errors).toHaveLength(1);
  world.isDown = false;
  expect(await world.tablesOf(...pair)).toEqual(['table-1', 'table-1']);
});
