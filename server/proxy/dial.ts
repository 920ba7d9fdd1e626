import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { IP_HEADER } from '../../core/protocol/address.ts';
import { OBJECT_ID_HEADER, OBJECT_NAME_HEADER } from '../../core/protocol/multiplexing.ts';
import { type ClientRequest, portFor } from './client-request.ts';

/** A new socket to an object. It is spare if the proxy has one already. */
export interface Upgrade {
  readonly objectId: string;
  readonly objectName: string;
  readonly socket: WebSocket;
}

export interface Rejection {
  readonly status: number;
  readonly body: string;
  readonly retryAfter?: string;
}

/** Has the Worker judge and place a client's socket, as it would on Cloudflare. */
export async function dial(request: ClientRequest): Promise<Upgrade | Rejection> {
  // With the slash written here, no path can change the host.
  const url = `ws://127.0.0.1:${await portFor(request)}/${request.message.url?.slice(1)}`;
  const socket = new WebSocket(url, {
    headers: { [IP_HEADER]: request.address },
    perMessageDeflate: false,
  });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    socket.on('upgrade', resolve).on('error', reject);
    socket.on('unexpected-response', (_, rejection) => resolve(rejection));
  });
  const { statusCode: status = 500, headers } = response;
  const { [OBJECT_ID_HEADER]: objectId, [OBJECT_NAME_HEADER]: name } = headers;
  if (typeof objectId === 'string') return { objectId, objectName: String(name), socket };
  const body = await text(response);
  socket.terminate();
  return { status, body, retryAfter: headers['retry-after'] };
}
