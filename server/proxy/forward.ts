import { once } from 'node:events';
import {
  type Agent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { MAX_MESSAGE_BYTES } from '../../core/limits.ts';
import { IP_HEADER } from '../../core/protocol/address.ts';
import { type ClientRequest, portFor } from './client-request.ts';
import { authority } from './listen.ts';

const HOP_BY_HOP_HEADERS = [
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
export async function forward(
  request: ClientRequest,
  response: ServerResponse,
  agent: Agent,
): Promise<void> {
  // One byte over the limit is enough for the Worker to refuse a body.
  const body = await bodyOf(request.message, MAX_MESSAGE_BYTES + 1);
  // Pipelined requests are answered in order, so they may as well be asked in order.
  if (!response.socket) await once(response, 'socket');
  await request.semaphore(async () => {
    const answer = await ask(request, body, agent);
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

async function ask(request: ClientRequest, body: Buffer, agent: Agent): Promise<IncomingMessage> {
  const port = await portFor(request);
  const { method, url: path, headers: theirs } = request.message;
  const { localAddress = '', localPort = 0 } = request.connection;
  const headers = {
    ...Object.fromEntries(passedOn(theirs)),
    host: theirs.host ?? authority(localAddress, localPort),
    'content-length': body.length,
    [IP_HEADER]: request.address,
  };
  return new Promise((resolve, reject) => {
    httpRequest({ agent, host: '127.0.0.1', port, method, path, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
}

function passedOn(headers: IncomingHttpHeaders): Map<string, string | string[]> {
  const kept = new Map(Object.entries(headers).map(([name, value = '']) => [name, value]));
  for (const name of HOP_BY_HOP_HEADERS) kept.delete(name);
  return kept;
}
