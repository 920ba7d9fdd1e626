import { env } from 'cloudflare:workers';
import { expect, onTestFinished, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../core/protocol.ts';
import { TRUNK_HEADER } from '../../core/trunk.ts';
import worker from '../../worker/index.ts';
import { GOMOKU, hurryGreeting, inside, ORIGIN, stopClock, visitor } from './harness.ts';

function askForTrunk(table, SELF_HOSTED) {
  const headers = { upgrade: 'websocket', [TRUNK_HEADER]: '' };
  const request = new Request(`${ORIGIN}/api${table.path}/socket`, { headers });
  return worker.fetch(request, { ...env, SELF_HOSTED });
}

/** Speaks to a table as the gate does. */
async function trunkTo(table) {
  const { webSocket } = await askForTrunk(table, {});
  webSocket.accept();
  onTestFinished(() => webSocket.close());
  const received = [];
  webSocket.addEventListener('message', ({ data }) => void received.push(...JSON.parse(data)));
  const post = (message) => webSocket.send(JSON.stringify(message));
  async function greet(client, ...tokens) {
    const text = JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens });
    post({ type: 'open', client });
    post({ type: 'frame', client, text });
    await expect.poll(() => received.some(({ clients }) => clients?.includes(client))).toBe(true);
  }
  return { webSocket, received, post, greet };
}

const presenceAt = (table) => inside(table, ({ host }) => host.audience.presence());

test('on Cloudflare nobody is given a trunk', async () => {
  const response = await askForTrunk(await visitor().table(GOMOKU), undefined);
  expect([response.status, response.headers.get(TRUNK_HEADER)]).toEqual([101, null]);
});

test('a move crosses a trunk once for the players and once for the spectators', async () => {
  const made = await visitor().table(GOMOKU, ['Ada', 'Bo']);
  const { received, greet } = await trunkTo(made);
  for (const client of [1, 2, 3]) await greet(client);
  for (const seat of [0, 1]) await greet(4 + seat, made.tokens[seat]);
  await made.play('h8');
  const sends = () => received.filter(({ text }) => text?.includes('"h8"'));
  await expect
    .poll(() => sends().map(({ clients }) => clients))
    .toEqual([
      [4, 5],
      [1, 2, 3],
    ]);
});

test('a ping keeps a player present, and the end of the trunk is the end of all on it', async () => {
  const pass = stopClock();
  const made = await visitor().table(GOMOKU, ['Ada', 'Bo']);
  const { webSocket, post, greet } = await trunkTo(made);
  for (const seat of [0, 1]) await greet(seat, made.tokens[seat]);
  pass(120_000);
  post({ type: 'ping', client: 1 });
  await greet(2);
  expect(await presenceAt(made)).toEqual({ connected: [1], watching: 1 });
  webSocket.close();
  await expect.poll(() => presenceAt(made)).toEqual({ connected: [], watching: 0 });
});

test('a client that never says hello is closed', async () => {
  hurryGreeting();
  const { received, post } = await trunkTo(await visitor().table(GOMOKU));
  post({ type: 'open', client: 7 });
  await expect.poll(() => received).toEqual([{ type: 'close', client: 7 }]);
});
