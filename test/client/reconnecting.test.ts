import { expect, onTestFinished, test, vi } from 'vitest';
import { createTable, joinTable, newToken } from '../../client/index.ts';
import { refuse } from '../../core/table/refusals.ts';
import { sitting } from '../core/table/sitting.ts';

async function online(settings = { game: 'gomoku' }, options = {}) {
  const table = sitting(settings);
  const player = table.client([table.tokens[0]], options);
  await table.world.run(1000);
  function blackOut() {
    table.network.isSwallowing = true;
    for (const socket of table.network.sockets) socket.isMuted = true;
  }
  return { ...table, table, player, blackOut };
}

test.each([3000, 4100, 5000, 6300, 7700, 12_400, 24_000])(
  'after a blackout of %i ms that swallows every dial, the board is live in 1.5 s',
  async (ms) => {
    const { table, world, network, player, blackOut } = await online();
    await world.run(ms % 3000);
    blackOut();
    table.play('h8');
    await world.run(ms);
    network.isSwallowing = false;
    await world.run(1500);
    expect(player.standing()).toMatchObject({ live: true, view: { match: { ply: 1 } } });
  },
);

test('a page that stays offline backs off, and is back at once when it is woken', async () => {
  const { world, network, player, blackOut } = await online();
  blackOut();
  await world.run(300_000);
  network.dials = 0;
  await world.run(600_000);
  expect(network.dials).toBeLessThanOrEqual(60);
  expect(player.standing().trouble.code).toBe('connection-lost');
  network.isSwallowing = false;
  player.wake();
  await world.run(100);
  expect(player.standing()).toMatchObject({ live: true, trouble: null });
});

test('a network that has become slow is not taken for a dead one', async () => {
  const { world, network, player } = await online();
  network.latencyMs = () => 1200;
  for (const socket of network.sockets) socket.cut();
  await world.run(15_000);
  expect(player.standing().live).toBe(true);
  const states = new Set();
  player.subscribe(({ live }) => states.add(live));
  await world.run(60_000);
  expect(states.has(false)).toBe(false);
});

test('a refused greeting says why, and is tried again', async () => {
  const { table, world, service, player } = await online({
    game: 'gomoku',
    clock: { perMoveMs: 5000 },
  });
  service.fillDisk(20_000);
  table.move(0, 'h8');
  player.wake();
  await world.run(100);
  expect(player.standing()).toMatchObject({ live: false, trouble: { code: 'storage-full' } });
  await world.run(21_500);
  expect(player.standing()).toMatchObject({ live: true, view: { status: 'playing' } });
});

test('a player who returns after a restart starts their own clock', async () => {
  const { table, world, service } = await online({ game: 'gomoku', clock: { perMoveMs: 5000 } });
  service.restart(3000);
  await world.run(4500);
  expect(table.clock(0).since).toBeLessThan(world.now());
  expect(table.clock(0).remainingMs).toBeGreaterThan(4000);
});

test('a table that hibernates shows a vanished player as away within 30 s, and is then left alone', async () => {
  const { table, world, network, service, player } = await online();
  table.client([table.tokens[1]]);
  await world.run(13_000);
  expect(player.standing().presence.connected).toEqual([0, 1]);
  [...network.sockets].at(-1).isMuted = true;
  network.isSwallowing = true;
  for (let second = 0; second < 30; second++) {
    service.hibernate();
    await world.run(1000);
  }
  expect(player.standing().presence.connected).toEqual([0]);
  network.toServer = vi.fn((frame) => frame);
  await world.run(600_000);
  expect(network.toServer).not.toHaveBeenCalled();
});

test('a match that stands still is not asked about, and writes nothing', async () => {
  const { table, world, network, service } = await online();
  table.client([table.tokens[1]]);
  await world.run(1000);
  const save = vi.spyOn(service.store, 'save');
  await world.run(300_000);
  network.toServer = vi.fn((frame) => frame);
  await world.run(3_600_000);
  expect([network.toServer.mock.calls, save.mock.calls]).toEqual([[], []]);
});

test('bots rest while the only page is hidden, through a hibernation too', async () => {
  const table = sitting({ game: 'pig', options: { target: 1000 } }, 0);
  for (const _ of [0, 1]) table.send('host', { type: 'bot', bot: 'hold-at-20' });
  let isVisible = true;
  table.client([], { isVisible: () => isVisible });
  async function pliesIn(ms) {
    const before = table.view.match.ply;
    await table.world.run(ms);
    return table.view.match.ply - before;
  }
  await table.world.run(60_000);
  expect(await pliesIn(5000)).toBeGreaterThan(5);
  isVisible = false;
  await table.world.run(7000);
  table.service.hibernate();
  table.service.room.alarm();
  expect(await pliesIn(600_000)).toBe(0);
  isVisible = true;
  expect(await pliesIn(5000)).toBeGreaterThan(5);
});

function answerWith(fetch) {
  vi.stubGlobal('fetch', fetch);
  onTestFinished(() => vi.unstubAllGlobals());
}

test('a bad token is refused before anything is sent', async () => {
  answerWith(vi.fn());
  const link = `http://table/t/${'a'.repeat(20)}`;
  expect((await joinTable(link, { name: 'Ada', token: 'short' })).error.code).toBe('no-token');
  expect(fetch).not.toHaveBeenCalled();
});

test('a request on a dead line ends in a timeout', async () => {
  const { world } = sitting({ game: 'gomoku' });
  answerWith(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const creating = createTable('http://table', newToken(), { game: 'pig' });
  await world.run(10_000);
  expect(await creating).toEqual(refuse('timed-out'));
});

test.each([
  [429, 'error code: 1027', 'quota-spent'],
  [502, '<h1>Bad Gateway</h1>', 'server-error'],
  [200, '<h1>Sign in to the Wi-Fi</h1>', 'connection-lost'],
])('an answer of %i with %j, from in front of the service, is %s', async (status, text, code) => {
  answerWith(async () => new Response(text, { status }));
  expect(await createTable('http://table', newToken(), { game: 'pig' })).toEqual(refuse(code));
});
