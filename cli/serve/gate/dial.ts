import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { IP_HEADER } from '../../../core/address.ts';
import { OBJECT_HEADER, TABLE_HEADER } from '../../../core/trunk.ts';
import { portFor, type Visit } from './visit.ts';

/** A new trunk to an object. It is spare if the gate has one already. */
export interface Offer {
  readonly object: string;
  /** Where the Worker has admitted this client. */
  readonly table: string;
  readonly socket: WebSocket;
}

export interface Rejection {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: string;
}

/** Has the Worker judge and place a client's socket, as it would on Cloudflare. */
export async function dial(visit: Visit): Promise<Offer | Rejection> {
  // With the slash written here, no path can change the host.
  const url = `ws://127.0.0.1:${await portFor(visit)}/${visit.request.url?.slice(1)}`;
  const socket = new WebSocket(url, {
    headers: { [IP_HEADER]: visit.address },
    perMessageDeflate: false,
  });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    socket.on('upgrade', resolve).on('error', reject);
    socket.on('unexpected-response', (_, rejection) => resolve(rejection));
  });
  const { statusCode: status = 500, headers } = response;
  const { [OBJECT_HEADER]: object, [TABLE_HEADER]: table } = headers;
  if (typeof object === 'string' && typeof table === 'string') return { object, table, socket };
  const body = await text(response);
  socket.terminate();
  const { 'content-type': type, 'retry-after': retryAfter } = headers;
  return { status, headers: { 'content-type': type, 'retry-after': retryAfter }, body };
}
