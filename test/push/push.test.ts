import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { apiAt } from '../support/api.ts';
import { useCommand } from '../support/command.ts';
import { playerAt } from '../support/player.ts';
import { serveWithPushTo, startPushService } from '../support/push-service.ts';
import { talkOver } from '../support/socket.ts';
import { tournamentAt } from '../support/tournament.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };

const kit = useCommand({ serve: false });
let service = null;
let server = null;
let api = null;

beforeAll(async () => {
  service = await startPushService();
  server = await serveWithPushTo(service, join(kit.folder, 'data'));
  api = apiAt(server.origin);
});
afterAll(async () => {
  await server.stop();
  service.stop();
});

/** Bob, who moves second, has asked for notifications on a device that gives these answers. */
async function waitingBob(answers = [], settings = GOMOKU) {
  const table = await api.table(settings, ['Ann', 'Bob']);
  const [bob, device] = [playerAt(api), service.newDevice(...answers)];
  await bob.add(table, table.tokens[1]);
  await bob.post('subscribe', device.subscription);
  return { table, bob, device };
}

/** Opens a socket as a page would. `show` says whether that page is in view. */
async function openPage(path, token, topics = []) {
  const socket = new WebSocket(`ws${server.origin.slice(4)}/api${path}/socket`);
  await new Promise((resolve) => socket.addEventListener('open', resolve));
  onTestFinished(() => socket.close());
  const talk = talkOver(socket);
  function show(isShown) {
    talk.send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      tokens: [token],
      topics,
      hidden: !isShown,
    });
    return talk.next(({ type }) => type === 'view');
  }
  await show(true);
  return { talk, show };
}

const reasons = ({ messages }) => messages.map(({ reason }) => reason);

test('a player is told that their friend has sat down, and then of each turn', async () => {
  const [ann, device] = [playerAt(api), service.newDevice()];
  const { publicKey } = await ann.post('push-key');
  await ann.post('subscribe', { ...device.subscription, language: 'zh-Hant' });
  const table = await api.table(GOMOKU, ['Ann']);
  await ann.add(table, table.tokens[0]);
  await table.sit('Bob');
  await expect
    .poll(() => device.messages)
    .toEqual([
      {
        reason: 'sat',
        game: 'gomoku',
        names: ['Bob'],
        path: `/t/${table.id}`,
        language: 'zh-Hant',
      },
    ]);
  expect(device.attempts[0].sender).toMatchObject({
    key: publicKey,
    aud: new URL(device.subscription.endpoint).origin,
    sub: expect.stringMatching(/^https:/),
  });

  await table.play('h8', 'h9');
  await expect.poll(() => reasons(device)).toEqual(['sat', 'turn']);
  await table.play('a1', 'a3');
  await expect.poll(() => reasons(device)).toEqual(['sat', 'turn', 'turn']);
});

test('nothing is sent while the board or the list is in view', async () => {
  const { table, bob, device } = await waitingBob();
  const board = await openPage(table.path, table.tokens[1]);
  await table.play('h8');
  await board.show(false);
  const list = await openPage(`/players/${bob.id}`, bob.key, ['page/1']);
  await table.play('h9', 'a1');
  await list.talk.next(({ entries }) => entries[`table.${table.id}`]?.summary.view.match.ply === 3);
  list.talk.socket.close();
  await expect.poll(() => list.talk.isClosed).toBe(true);

  await table.command(table.tokens[0], { type: 'rename', name: 'Anna' });
  await table.play('a3', 'a5');
  await expect.poll(() => device.messages.map(({ names }) => names)).toEqual([['Anna']]);
});

test('a player is warned when their time is nearly out, with nobody connected', async () => {
  const { table, device } = await waitingBob([], { ...GOMOKU, clock: { perMoveMs: 17_000 } });
  await table.view(table.tokens[1]);
  await table.play('h8');
  await expect.poll(() => reasons(device).at(-1)).toBe('low-time');
});

test('an entrant is told of each round that starts while they are not looking', async () => {
  const event = await tournamentAt(api, { format: 'round-robin', cycles: 2 }, ['Ann', 'Bob']);
  const [ann, bob] = [service.newDevice(), service.newDevice()];
  for (const [entrant, device] of [ann, bob].entries()) {
    const player = playerAt(api);
    await player.add(event, event.tokens[entrant]);
    await player.post('subscribe', device.subscription);
    await player.list();
  }
  const page = await openPage(event.path, event.tokens[0], ['you']);
  await event.command({ type: 'start' });
  page.talk.socket.close();
  const [first] = await event.running();
  await expect
    .poll(() => bob.messages)
    .toMatchObject([{ reason: 'round', names: ['Club night'], path: `/t/${first.table}` }]);

  await event.play(first);
  await expect.poll(() => bob.messages).toHaveLength(2);
  await expect.poll(() => ann.messages).toEqual(bob.messages.slice(1));
});

test('a service that fails or hangs is tried again, and holds up no move', async () => {
  const { table, bob, device } = await waitingBob(['hang', 503]);
  const other = service.newDevice();
  await bob.post('subscribe', other.subscription);
  await table.play('h8');
  await expect.poll(() => [device.attempts.length, reasons(other)]).toEqual([1, ['turn']]);
  await table.play('h9', 'a1');
  expect(device.messages).toEqual([]);
  await expect.poll(() => reasons(device)).toEqual(['turn']);
  expect(device.attempts.map(({ answer }) => answer)).toEqual(['hang', 503, 201]);
});

test('a push that has failed is not sent once the player has moved', async () => {
  const { table, bob, device } = await waitingBob([500]);
  await table.play('h8');
  await expect.poll(() => device.attempts).toHaveLength(1);
  await table.play('h9');
  // The retries of another table show when those of the first are over.
  const later = await api.table(GOMOKU, ['Cyd', 'Bob']);
  await bob.add(later, later.tokens[1]);
  device.answers.push(500);
  await later.play('h8');
  await expect.poll(() => device.messages.map(({ names }) => names)).toEqual([['Cyd']]);
  expect(device.attempts).toHaveLength(3);
});

test.each([
  [410, 1],
  [403, 2],
  [307, 2],
])('after a %i, that push is given up, and %i are tried in two turns', async (status, count) => {
  const { table, bob, device } = await waitingBob([status]);
  const witness = service.newDevice();
  await bob.post('subscribe', witness.subscription);
  await table.play('h8');
  await expect.poll(() => [device.attempts.length, witness.messages.length]).toEqual([1, 1]);
  await table.play('h9', 'a1');
  await expect.poll(() => [device.attempts.length, witness.messages.length]).toEqual([count, 2]);
});

test('a device that has unsubscribed is sent nothing', async () => {
  const { table, bob, device } = await waitingBob();
  const witness = service.newDevice();
  await bob.post('subscribe', witness.subscription);
  await bob.post('unsubscribe', device.subscription);
  await table.play('h8');
  await expect.poll(() => reasons(witness)).toEqual(['turn']);
  expect(device.attempts).toEqual([]);
});

test('a restored backup sends with the same key', async () => {
  const { table, bob, device } = await waitingBob();
  const { publicKey } = await bob.post('push-key');
  const [data, backup, restored] = ['data', 'backup', 'new'].map((name) => join(kit.folder, name));
  expect((await kit.run(['backup', backup, '--data', data])).code).toBe(0);
  expect((await kit.run(['restore', backup, '--data', restored])).code).toBe(0);
  const copy = await serveWithPushTo(service, restored);
  onTestFinished(copy.stop);
  const move = { move: 'h8', ticket: (await table.view()).seats[0].ticket };
  await apiAt(copy.origin).call('POST', `${table.path}/moves`, table.tokens[0], move);
  await expect.poll(() => device.attempts.map(({ sender }) => sender.key)).toEqual([publicKey]);
});
