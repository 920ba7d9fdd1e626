import { createServer, IncomingMessage, type Server } from 'node:http';
import { addressOf } from '../../../core/address.ts';
import type { ServeFlags } from '../flags.ts';
import { capacityFor } from './capacity.ts';
import { Connections } from './connections.ts';
import { forward } from './forward.ts';
import { Sockets } from './sockets.ts';
import { takingTurns } from './turns.ts';
import type { Visit } from './visit.ts';

/** For a plain connection that neither sends nor reads, and for a request to arrive whole. */
const PATIENCE_MS = 30_000;
/** Longer than a client or a proxy keeps an idle connection, which it would find closed. */
const KEEP_ALIVE_MS = 65_000;

/** Node takes any offer to upgrade, such as Java's of HTTP/2, for the end of HTTP. */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }
  set upgrade(_guess: boolean) {}
}

/**
 * What clients connect to, in the place of Cloudflare's edge. workerd reads whatever it is sent and
 * cannot refuse a connection, so on its own one client could stall it.
 */
export function createGate(
  { limitScale, proxyHeader }: ServeFlags,
  workerdPort: () => Promise<number>,
): Server {
  const capacity = capacityFor(limitScale);
  const connections = new Connections(capacity.connections, proxyHeader !== undefined);
  const sockets = new Sockets(capacity);
  const turnsOf = takingTurns(capacity.jobsPerAddress);

  function visitOf(request: IncomingMessage): Visit {
    // A proxy adds to the end of the list, so all that comes before is the client's own claim.
    const named = proxyHeader && request.headers[proxyHeader.toLowerCase()];
    const forwarded = named?.toString().split(',').at(-1)?.trim();
    const address = addressOf(forwarded || (request.socket.remoteAddress ?? ''));
    return { request, address, inTurn: turnsOf(address), port: workerdPort() };
  }

  return createServer({
    IncomingMessage: Request,
    requestTimeout: PATIENCE_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  })
    .setTimeout(PATIENCE_MS)
    .on('connection', (connection) => connections.admit(connection))
    .on('request', (request, response) => {
      if (!connections.watch(request, response)) return;
      // It fails when the client or workerd has gone, and a broken connection says as much.
      forward(visitOf(request), response).catch(() => response.destroy());
    })
    .on('upgrade', (request, connection, head) => {
      connections.stopWatching(request.socket);
      connection.on('error', () => {});
      sockets.serve(visitOf(request), connection, head).catch(() => connection.destroy());
    });
}
