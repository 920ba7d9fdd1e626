import {
  Agent,
  createServer as createHttpServer,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { createServer, type Server, type Socket } from 'node:net';
import { addressOf } from '../../core/protocol/address.ts';
import { errorLine } from '../../core/protocol/error-line.ts';
import type { Capacity } from '../capacity.ts';
import type { Metric } from '../metrics.ts';
import { Arrivals } from './arrivals.ts';
import type { ClientRequest } from './client-request.ts';
import { forward } from './forward.ts';
import { Quota } from './quota.ts';
import { type Semaphore, semaphores } from './semaphores.ts';
import { Sockets } from './sockets.ts';
import { ThrottledConnection } from './throttled-connection.ts';

/** For a plain connection that neither sends nor reads. */
const IDLE_TIMEOUT_MS = 30_000;
/** Less than workerd's five seconds, so that no connection to it is stale. */
const UPSTREAM_IDLE_MS = 2000;
/** Ctrl-C can reach workerd before us, and then its sockets break for no fault. */
const REPORT_AFTER_MS = 250;
/** A developer's localhost collects cookies from everything else that runs there. */
const MAX_HEADER_BYTES = 64 * 1024;

export interface ProxyOptions {
  readonly capacity: Capacity;
  /** Where a reverse proxy in front of this one names the client. */
  readonly proxyHeader: string | undefined;
  workerdPort(): Promise<number>;
}

export interface ProxyServer {
  readonly server: Server;
  metrics(): Metric[];
}

type Message = IncomingMessage & { readonly socket: Socket & ThrottledConnection };

/**
 * What clients connect to, in the place of Cloudflare's edge. workerd reads whatever it is sent and
 * cannot refuse a connection, so on its own one client could stall it.
 */
export function createProxy(
  { capacity, proxyHeader, workerdPort }: ProxyOptions,
  stop: AbortSignal,
): ProxyServer {
  const quota = new Quota(capacity.connections);
  const sockets = new Sockets(capacity, reportBreak);
  const agent = new Agent({
    keepAlive: true,
    timeout: UPSTREAM_IDLE_MS,
    maxSockets: capacity.upstream,
  });
  const jobsOf = semaphores(capacity.jobsPerAddress);
  const readsOf = semaphores(capacity.readsPerAddress);
  const arrivals = new Arrivals();
  const connections = new Set<Socket>();
  let requests = 0;
  let failures = 0;
  let refused = 0;

  function accept(connection: Socket): void {
    // Each of a reverse proxy's connections is for somebody else, so each counts as an address.
    const from = proxyHeader
      ? String(connection.remotePort)
      : addressOf(connection.remoteAddress ?? '');
    arrivals.note(from);
    const slot = quota.take(from, () => connection.destroy());
    if (!slot) {
      refused++;
      return void connection.destroy();
    }
    connections.add(connection);
    connection.on('close', () => {
      connections.delete(connection);
      slot.release();
    });
    const reads: Semaphore = (read) => readsOf(from)(() => arrivals.waitFor(from).then(read));
    http.emit('connection', new ThrottledConnection(connection, slot, reads));
  }

  function requestOf(message: Message): ClientRequest {
    const { connection, slot } = message.socket;
    // A reverse proxy adds to the end of the list, so all that comes before is the client's own claim.
    const named = proxyHeader && message.headers[proxyHeader.toLowerCase()];
    const forwarded = named?.toString().split(',').at(-1)?.trim();
    const address = addressOf(forwarded || (connection.remoteAddress ?? ''));
    return { message, connection, slot, address, semaphore: jobsOf(address), workerdPort };
  }

  function answer(message: Message, response: ServerResponse): void {
    const { socket } = message;
    socket.noteRequest(response);
    requests++;
    // It fails when the client or workerd has gone, and a broken connection says as much.
    forward(requestOf(message), response, agent).then(
      () => {
        if (response.statusCode >= 500) failures++;
      },
      () => socket.destroy(),
    );
  }

  function upgrade(message: Message, _socket: unknown, head: Buffer): void {
    if (message.socket.release(head)) sockets.upgrade(requestOf(message));
    else message.socket.destroy();
  }

  /** An object is reset, without a word, when it cannot write. */
  function reportBreak(objectName: string): void {
    const error = new Error('Sockets were dropped: the disk is full, or workerd failed.');
    const report = (): unknown => stop.aborted || console.error(errorLine(objectName, error));
    setTimeout(report, REPORT_AFTER_MS).unref();
  }

  const http = createHttpServer({
    maxHeaderSize: MAX_HEADER_BYTES,
    // Node would take any offer to upgrade, such as Java's of HTTP/2, for the end of HTTP.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === 'websocket',
  })
    .setTimeout(IDLE_TIMEOUT_MS)
    .on('request', answer)
    .on('upgrade', upgrade);
  const server = createServer({ noDelay: true }, accept);
  stop.addEventListener('abort', () => {
    server.close();
    for (const connection of connections) connection.destroy();
  });
  const metrics = (): Metric[] => [
    { name: 'connections', help: 'Open connections, sockets included.', value: quota.total },
    { name: 'connections_refused_total', help: 'Connections with no room.', value: refused },
    { name: 'requests_total', help: 'HTTP requests.', value: requests },
    { name: 'request_errors_total', help: 'HTTP requests answered with 5xx.', value: failures },
    ...sockets.metrics(),
  ];
  return { server, metrics };
}
