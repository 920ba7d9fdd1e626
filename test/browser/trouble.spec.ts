import { apiAt } from '../support/api.ts';
import { setDiskFull, startServer } from '../support/server.ts';
import { wireTo } from '../support/wire.ts';
import { headline, open, point, seatCard, secondsOn } from './at-table.ts';
import { test as base, expect, PHONE } from './harness.ts';

const test = base.extend({
  /** A server that the test may harm. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
});

const TIMED = { game: 'gomoku', clock: { initialMs: 600_000, incrementMs: 0 } };
const NAMES = ['Ann', 'Bob'];
const timer = (page, name) => seatCard(page, name).getByRole('timer');

test('a player who is offline is told that their time may be running', async ({
  api,
  person,
  server,
}) => {
  const wire = await wireTo(server.origin);
  const table = await api.table(TIMED, NAMES);
  const bob = await open(await person(PHONE), table, 1, wire.origin);
  wire.isSwallowing = true;
  wire.swallow();
  await table.play('h8');
  await expect(headline(bob)).toContainText('Your time may be running');
  await expect(timer(bob, 'Bob')).toHaveText('–:––');
  wire.isSwallowing = false;
  await expect(headline(bob)).toContainText('Your turn');
  expect(await secondsOn(bob, 'Bob')).toBeLessThan(598);

  await bob.context().setOffline(true);
  wire.swallow();
  await expect(headline(bob)).toContainText('You are offline. Your time may be running.');
  wire.close();
});

test('a page says that storage is full, and play goes on once it is not', async ({
  own,
  person,
}) => {
  test.skip(process.platform !== 'linux');
  const table = await apiAt(own.origin).table(TIMED, NAMES);
  const ann = await open(await person(), table, 0, own.origin);
  setDiskFull(own, true);
  await point(ann, 'h8').click();
  await expect(headline(ann)).toContainText('The service’s storage is full. Your clock waits.');
  setDiskFull(own, false);
  await expect
    .poll(async () => (await table.view().catch(() => null))?.state.moves)
    .toEqual(['h8']);
});

test('an open page gets over a deployment by itself, and keeps its seat', async ({
  api,
  person,
}) => {
  const table = await api.table(TIMED, NAMES);
  const ann = await person();
  let version = 'old';
  let closeSocket = null;
  await ann.routeWebSocket(/\/socket/, (socket) => {
    closeSocket = () => socket.close();
    socket
      .connectToServer()
      .onMessage((frame) =>
        socket.send(frame.replace(/"version":"[^"]*"/, `"version":"${version}"`)),
      );
  });
  await open(ann, table, 0);
  const reloaded = ann.waitForEvent('load');
  version = 'new';
  closeSocket();
  await reloaded;
  await expect(headline(ann)).toContainText('Your turn');
  await point(ann, 'h8').click();
  await expect.poll(async () => (await table.view()).state.moves).toEqual(['h8']);
});
