import { once } from 'node:events';
import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import { IP_HEADER } from '../../../core/address.ts';
import { MAX_MESSAGE_BYTES } from '../../../core/limits.ts';
import { authority } from '../address.ts';
import { portFor, type Visit } from './visit.ts';

/** It lets go of an idle connection before workerd does, after five seconds, so none is stale. */
const agent = new Agent({ keepAlive: true, timeout: 2000, maxSockets: 32 });

const ABOUT_THE_CONNECTION = [
  'connection',
  'expect',
  'keep-alive',
  'trailer',
  'transfer-encoding',
  'upgrade',
];

/**
 * Passes a plain request to the Worker, and its answer back. Both are read whole, so that a client
 * that is slow to send or to read holds nothing in workerd.
 */
export async function forward(visit: Visit, response: ServerResponse): Promise<void> {
  // One byte over the limit is enough for the Worker to refuse a body.
  const body = await bodyOf(visit.request, MAX_MESSAGE_BYTES + 1);
  // Pipelined requests are answered in order, so they may as well be asked in order.
  if (!response.socket) await once(response, 'socket');
  await visit.inTurn(async () => {
    const answer = await ask(visit, body);
    const content = await bodyOf(answer, Infinity);
    response.statusCode = answer.statusCode ?? 500;
    response.setHeaders(passedOn(answer.headers)).end(content);
  });
}

/** Reads to the end even so, since a client that is cut off while it sends never sees its refusal. */
function bodyOf(message: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  return new Promise((resolve, reject) => {
    message.on('data', (piece: Buffer) => {
      if (bytes < maxBytes) pieces.push(piece);
      bytes = Math.min(bytes + piece.length, maxBytes);
    });
    message.on('end', () => resolve(Buffer.concat(pieces, bytes))).on('error', reject);
  });
}

async function ask(visit: Visit, body: Buffer): Promise<IncomingMessage> {
  const port = await portFor(visit);
  const { method, url: path, headers: theirs } = visit.request;
  const { localAddress = '', localPort = 0 } = visit.connection;
  const headers = {
    ...Object.fromEntries(passedOn(theirs)),
    host: theirs.host ?? authority(localAddress, localPort),
    'content-length': body.length,
    [IP_HEADER]: visit.address,
  };
  return new Promise((resolve, reject) => {
    request({ agent, host: '127.0.0.1', port, method, path, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
}

function passedOn(headers: IncomingHttpHeaders): Map<string, string | string[]> {
  const kept = new Map(Object.entries(headers).map(([name, value = '']) => [name, value]));
  for (const name of ABOUT_THE_CONNECTION) kept.delete(name);
  return kept;
}
