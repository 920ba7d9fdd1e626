import { createServer as createHttpServer, IncomingMessage, type ServerResponse } from 'node:http';
import { createServer, type Server, type Socket } from 'node:net';
import { addressOf } from '../../../core/address.ts';
import { errorLine } from '../../../core/error-line.ts';
import type { ServeFlags } from '../flags.ts';
import { capacityFor } from './capacity.ts';
import { forward } from './forward.ts';
import { Metered } from './metered.ts';
import { Sockets } from './sockets.ts';
import { Tally } from './tally.ts';
import { turnsByAddress } from './turns.ts';
import type { Visit } from './visit.ts';

/** For a plain connection that neither sends nor reads. */
const PATIENCE_MS = 30_000;
/** Ctrl-C can reach workerd before us, and then its trunks break for no fault. */
const REPORT_AFTER_MS = 250;
/** A developer's localhost collects cookies from everything else that runs there. */
const MAX_HEADER_BYTES = 64 * 1024;

class Request extends IncomingMessage {
  declare socket: Socket & Metered;

  /** Node would take any offer to upgrade, such as Java's of HTTP/2, for the end of HTTP. */
  get upgrade(): boolean {
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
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
  stop: AbortSignal,
): Server {
  const capacity = capacityFor(limitScale);
  const tally = new Tally(capacity.connections);
  const sockets = new Sockets(capacity, reportBreak);
  const turnsAtWorkerd = turnsByAddress(capacity.jobsPerAddress);
  const turnsAtParser = turnsByAddress(limitScale);
  const connections = new Set<Socket>();

  function accept(connection: Socket): void {
    // Each of a proxy's connections is for somebody else, so each counts as an address.
    const from = proxyHeader
      ? String(connection.remotePort)
      : addressOf(connection.remoteAddress ?? '');
    if (!tally.take(from)) return void connection.destroy();
    connections.add(connection);
    connection.on('close', () => {
      connections.delete(connection);
      tally.release(from);
    });
    http.emit('connection', new Metered(connection, turnsAtParser(from)));
  }

  function visitOf(request: Request): Visit {
    const { connection } = request.socket;
    // A proxy adds to the end of the list, so all that comes before is the client's own claim.
    const named = proxyHeader && request.headers[proxyHeader.toLowerCase()];
    const forwarded = named?.toString().split(',').at(-1)?.trim();
    const address = addressOf(forwarded || (connection.remoteAddress ?? ''));
    return { request, connection, address, inTurn: turnsAtWorkerd(address), workerdPort };
  }

  // These fail when the client or workerd has gone, and a broken connection says as much.
  function answer(request: Request, response: ServerResponse): void {
    const metered = request.socket;
    metered.noteRequest(response);
    forward(visitOf(request), response).catch(() => metered.destroy());
  }

  function upgrade(request: Request, _metered: unknown, head: Buffer): void {
    const metered = request.socket;
    if (metered.release(head)) sockets.serve(visitOf(request)).catch(() => metered.destroy());
    else metered.destroy();
  }

  /** An object is reset, without a word, when it cannot write. */
  function reportBreak(table: string | undefined): void {
    const error = new Error('Sockets were dropped: the disk is full, or workerd failed.');
    const report = (): unknown => stop.aborted || console.error(errorLine(table, error));
    setTimeout(report, REPORT_AFTER_MS).unref();
  }

  const http = createHttpServer({
    IncomingMessage: Request,
    maxHeaderSize: MAX_HEADER_BYTES,
  })
    .setTimeout(PATIENCE_MS)
    .on('request', answer)
    .on('upgrade', upgrade);
  const gate = createServer({ noDelay: true }, accept);
  stop.addEventListener('abort', () => {
    gate.close();
    for (const connection of connections) connection.destroy();
  });
  return gate;
}
