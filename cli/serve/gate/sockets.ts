import { STATUS_CODES } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { refuse } from '../../../core/table/refusals.ts';
import { attend } from './attend.ts';
import type { Capacity } from './capacity.ts';
import { dial, type Offer, type Rejection } from './dial.ts';
import { Dispatch } from './dispatch.ts';
import { Tally } from './tally.ts';
import { type OnBreak, Trunk } from './trunk.ts';
import { takingTurns } from './turns.ts';
import type { Visit } from './visit.ts';

/** A rush of spectators is let in a few at a time, so that moves are handled between them. */
const SPECTATORS_AT_ONCE = 4;
/** Players do not wait behind them, but each who is being let in takes descriptors of workerd's. */
const PLAYERS_AT_ONCE = 16;

const READING = {
  /** One frame of a socket to a turn of the event loop, so that none can hold it. */
  allowSynchronousEvents: false,
  /** A frame up to this size is read, so that it can be refused in words. */
  maxPayload: 64 * 1024,
  maxFragments: 64,
  closeTimeout: 2000,
};

const FULL: Rejection = {
  status: 429,
  headers: { 'content-type': 'application/json', 'retry-after': '5' },
  body: JSON.stringify(refuse('too-many-connections')),
};

/** The clients' WebSockets, and the trunks that they share. */
export class Sockets {
  readonly #server = new WebSocketServer({ ...READING, noServer: true, clientTracking: false });
  /** By the id of the object at the other end. */
  readonly #trunks = new Map<string, Trunk>();
  readonly #dispatch = new Dispatch();
  readonly #inSpectatorsTurn = takingTurns(SPECTATORS_AT_ONCE);
  readonly #inPlayersTurn = takingTurns(PLAYERS_AT_ONCE);
  readonly #tally: Tally;
  readonly #maxTrunks: number;
  readonly #onBreak: OnBreak;

  constructor({ sockets, trunks }: Capacity, onBreak: OnBreak) {
    this.#tally = new Tally(sockets);
    this.#maxTrunks = trunks;
    this.#onBreak = onBreak;
  }

  /** Resolves once the client has left, or has been turned away. */
  async serve(visit: Visit): Promise<void> {
    if (!this.#tally.take(visit.address)) return reject(visit, FULL);
    try {
      const isPlayer = new URLSearchParams(visit.request.url?.split('?')[1]).has('player');
      const inLine = isPlayer ? this.#inPlayersTurn : this.#inSpectatorsTurn;
      const answer = await visit.inTurn(() => inLine(() => dial(visit)));
      if ('status' in answer) reject(visit, answer);
      else await this.#admit(visit, answer);
    } finally {
      this.#tally.release(visit.address);
    }
  }

  async #admit(visit: Visit, offer: Offer): Promise<void> {
    const known = this.#trunks.get(offer.object);
    const trunk = known?.isOpen ? known : null;
    const hasRoom = trunk !== null || this.#trunks.size < this.#maxTrunks;
    const client = hasRoom ? this.#upgrade(visit) : null;
    if (trunk || !client) offer.socket.close();
    if (client) await attend(client, visit, trunk ?? this.#adopt(offer), offer.table);
    else if (!hasRoom) reject(visit, FULL);
  }

  /** Null if the handshake is faulty, in which case ws has answered it. */
  #upgrade({ request, connection }: Visit): WebSocket | null {
    let client: WebSocket | null = null;
    this.#server.handleUpgrade(request, connection, Buffer.alloc(0), (socket) => {
      client = socket;
    });
    connection.resume();
    return client;
  }

  #adopt({ object, socket }: Offer): Trunk {
    const trunk = new Trunk(socket, this.#dispatch, this.#onBreak);
    this.#trunks.set(object, trunk);
    socket.on('close', () => this.#trunks.get(object) === trunk && this.#trunks.delete(object));
    return trunk;
  }
}

function reject({ connection }: Visit, { status, headers, body }: Rejection): void {
  const all = { ...headers, connection: 'close', 'content-length': Buffer.byteLength(body) };
  const lines = Object.entries(all).map(([name, value]) => (value ? `${name}: ${value}\r\n` : ''));
  connection.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}\r\n${body}`);
  connection.destroySoon();
}
