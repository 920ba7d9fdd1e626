import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';
import { IP_HEADER } from '../../../core/address.ts';
import { refuse } from '../../../core/table/refusals.ts';
import { TRUNK_HEADER } from '../../../core/trunk.ts';
import { attend } from './attend.ts';
import type { Capacity } from './capacity.ts';
import { Tally } from './tally.ts';
import { Trunk } from './trunk.ts';
import { takingTurns } from './turns.ts';
import type { Visit } from './visit.ts';

/** A socket that does not answer a close is cut off. */
const PROMPT = { closeTimeout: 2000 };
/** A rush of spectators is let in a few at a time, so that moves are handled between them. */
const SPECTATORS_AT_ONCE = 4;
/** A frame up to this size is read, so that it can be refused in words. */
const MAX_FRAME_BYTES = 64 * 1024;

/** A trunk to an object, which is not needed if there is one already. */
interface Offer {
  readonly object: string;
  readonly spare: WebSocket;
}

interface Refusal {
  readonly status: number;
  readonly retryAfter: string | undefined;
  readonly body: string;
}

const FULL: Refusal = {
  status: 429,
  retryAfter: '5',
  body: JSON.stringify(refuse('too-many-connections')),
};

/** The clients' WebSockets, and the trunks that they share. */
export class Sockets {
  readonly #server = new WebSocketServer({
    // One frame of a socket to a turn of the event loop, so that none can hold it.
    allowSynchronousEvents: false,
    ...PROMPT,
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
  });
  /** By the id of the object at the other end. */
  readonly #trunks = new Map<string, Trunk>();
  readonly #inSpectatorsTurn = takingTurns(SPECTATORS_AT_ONCE)('spectators');
  readonly #tally: Tally;
  readonly #maxTrunks: number;

  constructor({ sockets, trunks }: Capacity) {
    this.#tally = new Tally(sockets);
    this.#maxTrunks = trunks;
  }

  /** Resolves once the client has left, or has been refused. */
  async serve(visit: Visit, connection: Duplex, head: Buffer): Promise<void> {
    if (!this.#tally.take(visit.address)) return turnAway(connection, FULL);
    try {
      await this.#admit(visit, connection, head);
    } finally {
      this.#tally.release(visit.address);
    }
  }

  async #admit(visit: Visit, connection: Duplex, head: Buffer): Promise<void> {
    // One who has given up waiting must not hold up the line for those who have not.
    const ask = async (): Promise<Offer | Refusal> =>
      connection.readable ? visit.inTurn(() => dial(visit)) : FULL;
    const isPlayer = /[?&]player\b/.test(visit.request.url ?? '');
    const answer = await (isPlayer ? ask() : this.#inSpectatorsTurn(ask));
    if ('status' in answer) return turnAway(connection, answer);
    const { object, spare } = answer;
    const known = this.#trunks.get(object);
    let attending: Promise<void> | undefined;
    if (!known?.isOpen && this.#trunks.size >= this.#maxTrunks) turnAway(connection, FULL);
    else {
      this.#server.handleUpgrade(visit.request, connection, head, (socket) => {
        const trunk = known?.isOpen ? known : this.#adopt(object, spare);
        attending = attend(socket, trunk, visit.inTurn);
      });
    }
    if (!attending || known?.isOpen) spare.close();
    await attending;
  }

  #adopt(object: string, socket: WebSocket): Trunk {
    const trunk = new Trunk(socket);
    this.#trunks.set(object, trunk);
    socket.on('close', () => this.#trunks.get(object) === trunk && this.#trunks.delete(object));
    return trunk;
  }
}

/** Has the Worker judge and place the socket as it would any other. Its yes is a new trunk. */
async function dial(visit: Visit): Promise<Offer | Refusal> {
  // With the slash written here, no path can change the host.
  const url = `ws://127.0.0.1:${await visit.port}/${visit.request.url?.slice(1)}`;
  const headers = { [IP_HEADER]: visit.address, [TRUNK_HEADER]: '' };
  const spare = new WebSocket(url, { headers, perMessageDeflate: false });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    spare.on('upgrade', resolve).on('error', reject);
    spare.on('unexpected-response', (_, refusal) => resolve(refusal));
  });
  const object = response.headers[TRUNK_HEADER];
  if (typeof object === 'string') return { object, spare };
  const body = await text(response);
  spare.terminate();
  return { status: response.statusCode ?? 500, retryAfter: response.headers['retry-after'], body };
}

function turnAway(connection: Duplex, { status, retryAfter, body }: Refusal): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    ...(retryAfter ? [`retry-after: ${retryAfter}`] : []),
  ];
  connection.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => connection.destroy());
}
