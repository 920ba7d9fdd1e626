import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { Sender } from 'ws';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';

/** Floods come from a loopback address of their own, as another client's would. */
const localAddress = '127.0.0.2';
const [TEXT, PING] = [1, 9];
const CHUNK_BYTES = 64 * 1024;

function frame(text, opcode = TEXT) {
  return Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, mask: true, opcode }));
}

/** A WebSocket with no client on it, so that it goes on sending after it has been closed. */
async function rawSocket(url) {
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': btoa('0123456789abcdef'),
  };
  const asking = request(url, { headers, localAddress, agent: false }).end();
  asking.on('response', ({ statusCode }) => asking.emit('error', new Error(`${statusCode}`)));
  const [, socket] = await once(asking, 'upgrade');
  return socket;
}

function plainSocket(opening = '') {
  return async (url) => {
    const socket = connect({ host: '127.0.0.1', port: new URL(url).port, localAddress });
    await once(socket, 'connect');
    socket.write(opening);
    return socket;
  };
}

const upload = plainSocket(
  'POST /api/tables HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n',
);
const piece = (size) => Buffer.from(`${size.toString(16)}\r\n${'x'.repeat(size)}\r\n`);
const get = (path, headers = '') =>
  Buffer.from(`GET ${path} HTTP/1.1\r\nHost: a\r\n${headers}\r\n`);
const hello = frame(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION }));

/** By name: how a flood connects to a table's socket address, what it repeats, and its manners. */
export const FLOODS = {
  junk: { open: rawSocket, bytes: frame('junk') },
  greetings: { open: rawSocket, bytes: hello },
  pings: { open: rawSocket, bytes: frame('ping') },
  'control frames': { open: rawSocket, bytes: frame('', PING) },
  'frames of 1 MB': { open: rawSocket, bytes: frame('x'.repeat(1_000_000)) },
  requests: { open: plainSocket(), bytes: get('/api/lobby') },
  'requests, never read': { open: plainSocket(), bytes: get('/og/pig.png'), isDeaf: true },
  'requests, abandoned': { open: plainSocket(), bytes: get('/api/lobby'), hangsUp: true },
  'requests that Node refuses': { open: plainSocket(), bytes: get('/', 'Expect: x\r\n') },
  'empty lines': { open: plainSocket(), bytes: Buffer.from('\r\n') },
  'an endless body': { open: upload, bytes: piece(CHUNK_BYTES) },
  'a body in single bytes': { open: upload, bytes: piece(1) },
};

/** Sends as fast as they take it on so many connections, and replaces each that ends. */
export async function startFlood(name, url, connections) {
  const { open, bytes, isDeaf, hangsUp } = FLOODS[name];
  const chunk = Buffer.concat(Array(Math.ceil(CHUNK_BYTES / bytes.length)).fill(bytes));
  const dial = async () => (await open(url)).on('error', () => {});
  const sockets = [];
  while (sockets.length < connections) sockets.push(await dial());
  let [isStopped, sentBytes] = [false, 0];

  async function flood(index) {
    while (!isStopped) {
      const socket = sockets[index];
      if (!isDeaf) socket.resume();
      while (!(await new Promise((resolve) => socket.write(chunk, resolve)))) {
        sentBytes += chunk.length;
        await setImmediate();
        if (hangsUp) socket.destroy();
      }
      sockets[index] = await dial().catch(() => socket);
    }
    sockets[index].destroy();
  }

  for (const index of sockets.keys()) void flood(index);
  return {
    sentBytes: () => sentBytes,
    stop() {
      isStopped = true;
      for (const socket of sockets) socket.destroy();
    },
  };
}
