import { IP_HEADER } from '../../core/protocol/address.ts';
import { admit } from './rate-limits.ts';
import { type Call, requireUpgrade } from './request.ts';

/** Hands a request for a WebSocket to an object that has a feed. */
export async function feedSocket(c: Call, object: Pick<Fetcher, 'fetch'>): Promise<Response> {
  requireUpgrade(c);
  await admit(c, 'NEW_SOCKETS');
  const headers = { upgrade: 'websocket', [IP_HEADER]: c.var.address };
  return object.fetch('https://object/', { headers });
}
