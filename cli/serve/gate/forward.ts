import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import { IP_HEADER } from '../../../core/address.ts';
import { MAX_MESSAGE_BYTES } from '../../../core/limits.ts';
import type { Visit } from './visit.ts';

/** It lets go of an idle connection before workerd does, after five seconds, so none is stale. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

const ABOUT_THE_CONNECTION = new Set([
  'connection',
  'expect',
  'keep-alive',
  'transfer-encoding',
  'upgrade',
]);

/** Passes a plain request to the Worker, and its answer back. */
export async function forward(visit: Visit, response: ServerResponse): Promise<void> {
  // Read first, so that a slow sender holds none of its address's turns.
  const body = await bodyOf(visit.request);
  const answer = await visit.inTurn(() => ask(visit, body));
  if (response.destroyed) return void answer.destroy();
  response.writeHead(answer.statusCode ?? 500, passedOn(answer.headers));
  answer.on('error', () => response.destroy()).pipe(response);
  response.on('close', () => answer.destroy());
}

/**
 * Of a body that is too large, only enough is kept for the Worker to refuse it. The rest is read
 * and dropped, since a client that is cut off while it sends never gets to see the refusal.
 */
function bodyOf(incoming: IncomingMessage): Promise<Buffer> {
  let body = Buffer.alloc(0);
  return new Promise((resolve, reject) => {
    incoming.on('end', () => resolve(body)).on('error', reject);
    incoming.on('data', (piece: Buffer) => {
      if (body.length > MAX_MESSAGE_BYTES) return;
      body = Buffer.concat([body, piece]);
      if (body.length > MAX_MESSAGE_BYTES) resolve(body.subarray(0, MAX_MESSAGE_BYTES + 1));
    });
  });
}

async function ask(visit: Visit, body: Buffer): Promise<IncomingMessage> {
  const { method, url: path, headers: theirs } = visit.request;
  const headers = {
    ...passedOn(theirs),
    'content-length': body.length,
    [IP_HEADER]: visit.address,
  };
  const port = await visit.port;
  return new Promise((resolve, reject) => {
    request({ agent, host: '127.0.0.1', port, method, path, headers }, resolve)
      .on('error', reject)
      .on('close', reject)
      .end(body);
  });
}

function passedOn(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !ABOUT_THE_CONNECTION.has(name)),
  );
}
