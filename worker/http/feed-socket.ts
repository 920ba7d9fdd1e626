import { IP_HEADER } from '../../core/protocol/address.ts';
import { refuse } from '../../core/table/refusals.ts';
import { admit } from './rate-limits.ts';
import { type Call, reject } from './request.ts';

/** Hands a request for a WebSocket to an object that has a feed. */
export async function feedSocket(c: Call, object: Pick<Fetcher, 'fetch'>): Promise<Response> {
  if (c.req.header('upgrade')?.toLowerCase() !== 'websocket') reject(refuse('no-upgrade'));
  await admit(c, 'NEW_SOCKETS');
  const headers = { upgrade: 'websocket', [IP_HEADER]: c.var.address };
  return object.fetch('https://object/', { headers });
}
