import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { OBJECT_ID_HEADER } from '../../core/protocol/multiplexing.ts';
import { capacityFor } from '../../server/capacity.ts';
import { Multiplexer } from '../../server/proxy/multiplexer.ts';
import { SendQueue } from '../../server/proxy/send-queue.ts';
import { Sockets } from '../../server/proxy/sockets.ts';
import { openAt } from '../support/dial.ts';

/** A multiplexer to an object that answers only when it is told to. */
function slowObject() {
  const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, send() {} });
  const onBreak = vi.fn();
  const multiplexer = new Multiplexer(socket, new SendQueue(), onBreak);
  async function answer() {
    socket.emit('message', JSON.stringify([{ type: 'handled' }]));
    await setImmediate();
  }
  function join() {
    const client = { queuedSends: 0, drop: vi.fn() };
    return { ...multiplexer.join(client), client };
  }
  return { socket, onBreak, answer, join };
}

test('frames count as delivered as the object deals with them, in order', async () => {
  const { answer, join } = slowObject();
  const handled = [];
  for (const text of ['a', 'b', 'c'])
    join()
      .deliver(text)
      .then(() => handled.push(text));
  await answer();
  await answer();
  expect(handled).toEqual(['a', 'b']);
});

test('a break is reported, drops everyone, and leaves no frame waiting', async () => {
  const { socket, onBreak, join } = slowObject();
  const [first, second] = [join(), join()];
  const deliveries = [second.deliver('one'), first.deliver('two')];
  socket.readyState = 3;
  socket.emit('close');
  await Promise.all([...deliveries, first.deliver('too late')]);
  expect(onBreak).toHaveBeenCalledOnce();
  for (const { client } of [first, second]) expect(client.drop).toHaveBeenCalledOnce();
});

test('there are no more multiplexers than workerd has descriptors for', async () => {
  // Stands in for a Worker that sends every path to an object of its own.
  const worker = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  worker.on('headers', (headers, { url }) => headers.push(`${OBJECT_ID_HEADER}: ${url}`));
  await once(worker, 'listening');
  const sockets = new Sockets({ ...capacityFor(1), multiplexers: 2 }, () => {});
  const proxy = createServer().on('upgrade', (message, connection) =>
    sockets.upgrade({
      message,
      connection,
      address: '',
      semaphore: (job) => job(),
      workerdPort: async () => worker.address().port,
    }),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of worker.clients) socket.terminate();
    for (const server of [proxy, worker]) server.close();
  });
  const open = (path) => openAt({ origin: `http://127.0.0.1:${proxy.address().port}` }, { path });

  const [, second] = [await open('/1'), await open('/2')];
  expect([await open('/3'), await open('/1')]).toEqual([429, expect.any(Object)]);
  second.socket.close();
  await expect.poll(() => open('/3')).toEqual(expect.any(Object));
});
