import pLimit from 'p-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import { refuse } from '../../core/table/refusals.ts';
import type { Capacity } from '../capacity.ts';
import type { Metric } from '../metrics.ts';
import type { ClientRequest } from './client-request.ts';
import { dial, type Rejection, type Upgrade } from './dial.ts';
import { Multiplexer } from './multiplexer.ts';
import { pumpFrames } from './pump.ts';
import { Quota } from './quota.ts';
import { type Semaphore, semaphores } from './semaphores.ts';
import { SendQueue } from './send-queue.ts';

/** So that a rush on one URL leaves room for the others. */
const DIALS_PER_URL = 4;

const SOCKET_OPTIONS = {
  noServer: true,
  clientTracking: false,
  /** One frame of a socket to a turn of the event loop, so that none can hold it. */
  allowSynchronousEvents: false,
  /** A frame up to this size is read, so that it can be refused in words. */
  maxPayload: 64 * 1024,
  maxFragments: 64,
  closeTimeout: 2000,
};

const FULL: Rejection = {
  status: 429,
  body: JSON.stringify(refuse('too-many-connections')),
  retryAfter: '5',
};

/** The two answers to a sound handshake. */
interface Handshake {
  /** Null if the client has left meanwhile. */
  accept(): WebSocket | null;
  reject(rejection: Rejection): void;
}

/** The clients' WebSockets, and the multiplexers that they share. */
export class Sockets {
  /** By the id of the object at the other end. */
  readonly #multiplexers = new Map<string, Multiplexer>();
  readonly #sendQueue = new SendQueue();
  readonly #dialsTo = semaphores(DIALS_PER_URL);
  readonly #dials: Semaphore;
  readonly #quota: Quota;
  readonly #maxMultiplexers: number;
  readonly #onBreak: (objectName: string) => void;

  constructor(
    { sockets, multiplexers, upstream }: Capacity,
    onBreak: (objectName: string) => void,
  ) {
    this.#dials = pLimit(upstream);
    this.#quota = new Quota(sockets);
    this.#maxMultiplexers = multiplexers;
    this.#onBreak = onBreak;
  }

  metrics(): Metric[] {
    const { size } = this.#multiplexers;
    return [
      { name: 'sockets', help: 'Open WebSockets.', value: this.#quota.total },
      { name: 'connected_objects', help: 'Objects of any kind with a socket.', value: size },
    ];
  }

  /** ws answers a faulty handshake itself, and asks about a sound one. */
  upgrade(request: ClientRequest): void {
    const { message, connection } = request;
    let client: WebSocket | null = null;
    const server = new WebSocketServer({
      ...SOCKET_OPTIONS,
      verifyClient: (_, decide) => {
        this.#serve(request, {
          accept() {
            decide(true);
            connection.resume();
            return client;
          },
          reject({ status, body, retryAfter }) {
            const headers = {
              'Content-Type': 'application/json',
              ...(retryAfter && { 'Retry-After': retryAfter }),
            };
            decide(false, status, body, headers);
          },
        }).catch(() => connection.destroy());
      },
    });
    server.handleUpgrade(message, connection, Buffer.alloc(0), (socket) => {
      client = socket;
    });
  }

  /** Resolves once the client has left, or has been rejected. */
  async #serve(request: ClientRequest, handshake: Handshake): Promise<void> {
    const slot = this.#quota.take(request.address, () => request.connection.destroy());
    if (!slot) return handshake.reject(FULL);
    const onQuiet = (isQuiet: boolean): void => {
      for (const held of [slot, request.slot]) held.setSpare(isQuiet);
    };
    try {
      const dialsToUrl = this.#dialsTo(request.message.url ?? '');
      const answer = await request.semaphore(() =>
        dialsToUrl(() => this.#dials(() => dial(request))),
      );
      if ('status' in answer) return handshake.reject(answer);

      const known = this.#multiplexers.get(answer.objectId);
      const shared = known?.isOpen ? known : null;
      const hasRoom = shared !== null || this.#multiplexers.size < this.#maxMultiplexers;
      const client = hasRoom ? handshake.accept() : null;
      if (shared || !client) answer.socket.close();
      if (client) await pumpFrames(client, request, shared ?? this.#multiplex(answer), onQuiet);
      else if (!hasRoom) handshake.reject(FULL);
    } finally {
      slot.release();
    }
  }

  #multiplex({ objectId, objectName, socket }: Upgrade): Multiplexer {
    const multiplexer = new Multiplexer(socket, this.#sendQueue, () => this.#onBreak(objectName));
    this.#multiplexers.set(objectId, multiplexer);
    socket.on('close', () => {
      if (this.#multiplexers.get(objectId) === multiplexer) this.#multiplexers.delete(objectId);
    });
    return multiplexer;
  }
}
