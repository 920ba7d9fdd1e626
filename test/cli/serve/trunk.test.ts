import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { capacityFor } from '../../../cli/serve/gate/capacity.ts';
import { Dispatch } from '../../../cli/serve/gate/dispatch.ts';
import { Sockets } from '../../../cli/serve/gate/sockets.ts';
import { MAX_LIST, Trunk } from '../../../cli/serve/gate/trunk.ts';
import { OBJECT_HEADER, TABLE_HEADER } from '../../../core/trunk.ts';
import { openAt } from '../../support/dial.ts';

/** A trunk to an object that answers only when it is told to. */
function slowTrunk() {
  const lists = [];
  const socket = Object.assign(new EventEmitter(), {
    OPEN: 1,
    readyState: 1,
    send: (text) => lists.push(JSON.parse(text)),
  });
  const onBreak = vi.fn();
  const trunk = new Trunk(socket, new Dispatch(), onBreak);
  async function answer() {
    socket.emit('message', JSON.stringify([{ type: 'handled' }]));
    await setImmediate();
  }
  async function join(table) {
    const client = { table, errandsQueued: 0, drop: vi.fn() };
    const channel = trunk.join(client);
    await answer();
    lists.length = 0;
    return { ...channel, client };
  }
  return { socket, lists, onBreak, answer, join };
}

test('a lone frame leaves at once, and those that arrive meanwhile leave together, in order', async () => {
  const { lists, answer, join } = slowTrunk();
  const { deliver } = await join('a');
  const texts = Array.from({ length: MAX_LIST + 3 }, (_, index) => String(index));
  const handled = [];
  for (const text of texts) deliver(text).then(() => handled.push(text));
  const progress = () => [lists.map(({ length }) => length), handled.length];
  expect(progress()).toEqual([[1], 0]);
  await answer();
  expect(progress()).toEqual([[1, MAX_LIST], 1]);
  await answer();
  await answer();
  expect(progress()).toEqual([[1, MAX_LIST, 2], texts.length]);
  expect([lists.flat().map(({ text }) => text), handled]).toEqual([texts, texts]);
});

test('a break names the table being served, drops everyone, and leaves no frame waiting', async () => {
  const { socket, onBreak, join } = slowTrunk();
  const [first, second] = [await join('a'), await join('b')];
  const deliveries = [second.deliver('in hand'), first.deliver('waiting')];
  socket.readyState = 3;
  socket.emit('close');
  await Promise.all([...deliveries, first.deliver('too late')]);
  expect(onBreak.mock.calls).toEqual([['b']]);
  for (const { client } of [first, second]) expect(client.drop).toHaveBeenCalledOnce();
});

test('there are no more trunks than workerd has descriptors for', async () => {
  // Stands in for a Worker that sends every path to a relay of its own.
  const worker = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  worker.on('headers', (headers, { url }) =>
    headers.push(`${OBJECT_HEADER}: ${url}`, `${TABLE_HEADER}: a`),
  );
  await once(worker, 'listening');
  const sockets = new Sockets({ ...capacityFor(1), trunks: 2 }, () => {});
  const gate = createServer().on('upgrade', (request, connection) =>
    sockets.serve({
      request,
      connection,
      address: '',
      inTurn: (job) => job(),
      workerdPort: async () => worker.address().port,
    }),
  );
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const trunk of worker.clients) trunk.terminate();
    for (const server of [gate, worker]) server.close();
  });
  const open = (path) => openAt({ origin: `http://127.0.0.1:${gate.address().port}` }, { path });

  const [, second] = [await open('/1'), await open('/2')];
  expect([await open('/3'), await open('/1')]).toEqual([429, expect.any(Object)]);
  second.socket.close();
  await expect.poll(() => open('/3')).toEqual(expect.any(Object));
});
