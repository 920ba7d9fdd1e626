import { expect, onTestFinished, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { SILENT_SOCKET_MS, SOCKETS_PER_ADDRESS } from '../../../worker/limits.ts';
import { relay } from '../../../worker/objects/stubs.ts';
import { GOMOKU, hurryGreeting, stopClock, visitor } from '../harness.ts';

const gomoku = () => visitor().table(GOMOKU, ['Ada', 'Bo']);

const multiplexerTo = async (table) => multiplexerOver(await visitor().upgrade(table));

/** Speaks to an object as the proxy does. */
function multiplexerOver({ webSocket }) {
  webSocket.accept();
  onTestFinished(() => webSocket.close());
  const received = [];
  webSocket.addEventListener('message', ({ data }) => void received.push(...JSON.parse(data)));
  const post = (message) => webSocket.send(JSON.stringify(message));
  const handled = () => received.filter(({ type }) => type === 'handled').length;

  return {
    webSocket,
    received,
    post,
    async greet(client, ...tokens) {
      const before = handled();
      post({ type: 'open', client, address: '' });
      const text = JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens });
      post({ type: 'frame', client, text });
      await expect.poll(handled, { interval: 5 }).toBe(before + 1);
    },
    /** Who was sent a frame with this in it, send by send. */
    sentTo: (word) =>
      received.flatMap(({ clients, text }) => (text?.includes(word) ? [clients] : [])),
    closed: () => received.flatMap(({ type, client }) => (type === 'close' ? client : [])),
  };
}

test('a move crosses once for the players and once for the spectators', async () => {
  const made = await gomoku();
  const { greet, sentTo } = await multiplexerTo(made);
  for (const client of [1, 2, 3]) await greet(client);
  for (const seat of [0, 1]) await greet(4 + seat, made.tokens[seat]);
  await made.play('h8');
  await expect
    .poll(() => sentTo('"h8"'))
    .toEqual([
      [4, 5],
      [1, 2, 3],
    ]);
});

test('a ping keeps a player present, and the end of the socket is the end of all on it', async () => {
  const pass = stopClock();
  const made = await gomoku();
  const [first, second] = [await multiplexerTo(made), await multiplexerTo(made)];
  const presence = () =>
    JSON.parse(second.received.findLast(({ text }) => text?.includes('"presence"')).text).presence;
  for (const seat of [0, 1]) await first.greet(seat, made.tokens[seat]);
  first.post({ type: 'quiet', client: 0 });
  await first.greet(2);
  pass(120_000);
  await second.greet(0);
  expect(presence()).toEqual({ connected: [1], watching: 2 });
  first.webSocket.close();
  await expect.poll(presence).toEqual({ connected: [], watching: 1 });
});

test('a client that never says hello is closed', async () => {
  hurryGreeting();
  const { closed, post } = await multiplexerTo(await gomoku());
  post({ type: 'open', client: 7, address: '' });
  await expect.poll(closed).toEqual([7]);
});

test('a client that falls silent is closed, and one that pings is not', async () => {
  const pass = stopClock();
  const made = await gomoku();
  const { greet, post, closed } = await multiplexerTo(made);
  for (const client of [1, 2]) await greet(client);
  for (const client of [1, 2]) post({ type: 'quiet', client });
  post({ type: 'heard', client: 2 });
  await greet(3);
  pass(SILENT_SOCKET_MS);
  await multiplexerTo(made);
  await expect.poll(closed).toEqual([1]);
});

test('an address at its limit is refused, until one of its own clients has gone quiet', async () => {
  const { id } = await gomoku();
  const dial = (address) =>
    relay({ tableId: id, region: 'weur', index: 0 }).fetch('https://object', {
      headers: { upgrade: 'websocket', 'cf-connecting-ip': address },
    });
  const { post, closed } = multiplexerOver(await dial(''));
  for (let client = 1; client <= SOCKETS_PER_ADDRESS; client++) {
    post({ type: 'open', client, address: '192.0.2.1' });
  }
  const statusFor = async (address) => {
    const { status, webSocket } = await dial(address);
    webSocket?.accept();
    webSocket?.close();
    return status;
  };
  await expect.poll(() => statusFor('192.0.2.1')).toBe(429);
  expect(await statusFor('192.0.2.2')).toBe(101);
  post({ type: 'quiet', client: 77 });
  await expect.poll(() => statusFor('192.0.2.1')).toBe(101);
  await expect.poll(closed).toEqual([77]);
});
