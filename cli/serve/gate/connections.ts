import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { addressOf } from '../../../core/address.ts';
import { type Bucket, type Rate, spend } from '../../../core/room/bucket.ts';
import type { Quota } from './capacity.ts';
import { Tally } from './tally.ts';

/** Requests that a connection may send ahead of their answers. */
const MAX_PIPELINED = 16;
/** A body's pieces after the first. One of 100 MB on a fast link stays within this. */
const PIECES: Rate = { burst: 4096, perSecond: 1000 };
const SHUT_OUT_MS = 1000;

/** One address's connections that still speak HTTP, each with its count of unanswered requests. */
interface Caller {
  readonly address: string;
  readonly unanswered: Map<Socket, number>;
  readonly pieces: Bucket;
}

/** The TCP connections: how many an address may hold, and what becomes of one that floods. */
export class Connections {
  readonly #tally: Tally;
  readonly #byAddress = new Map<string, Caller>();
  readonly #byConnection = new WeakMap<Socket, Caller>();
  readonly #shutOut = new Set<string>();
  readonly #isBehindProxy: boolean;

  constructor(quota: Quota, isBehindProxy: boolean) {
    this.#tally = new Tally(quota);
    this.#isBehindProxy = isBehindProxy;
  }

  admit(connection: Socket): void {
    // Each of a proxy's connections is for somebody else.
    const address = this.#isBehindProxy
      ? String(connection.remotePort)
      : addressOf(connection.remoteAddress ?? '');
    if (this.#shutOut.has(address) || !this.#tally.take(address)) {
      connection.destroy();
      return;
    }
    const caller = this.#byAddress.get(address) ?? {
      address,
      unanswered: new Map(),
      pieces: { fullAt: 0 },
    };
    caller.unanswered.set(connection, 0);
    this.#byAddress.set(address, caller);
    this.#byConnection.set(connection, caller);
    connection.on('close', () => {
      this.stopWatching(connection);
      this.#tally.release(address);
    });
  }

  /** Watches a request for a flood. Returns whether it is to be answered. */
  watch(request: IncomingMessage, response: ServerResponse): boolean {
    const { socket } = request;
    const caller = this.#byConnection.get(socket);
    if (!caller || socket.destroyed) return false;
    const count = (change: number): void => {
      const before = caller.unanswered.get(socket);
      if (before === undefined) return;
      caller.unanswered.set(socket, before + change);
      if (before + change > MAX_PIPELINED) this.#expel(caller);
    };
    count(1);
    response.on('finish', () => count(-1));
    let pieces = 0;
    request.on('data', () => {
      if (++pieces > 1 && spend(caller.pieces, PIECES, Date.now()) > 0) this.#expel(caller);
    });
    return true;
  }

  /** For a connection that has closed, or has become a WebSocket. */
  stopWatching(connection: Socket): void {
    const caller = this.#byConnection.get(connection);
    if (caller?.unanswered.delete(connection) && caller.unanswered.size === 0) {
      this.#byAddress.delete(caller.address);
    }
  }

  /**
   * Ends an address's plain connections, and takes no new one for a moment. Ending only the guilty
   * one would not do, since Node parses all that has arrived on each before it turns to anyone else.
   */
  #expel({ address, unanswered }: Caller): void {
    if (this.#shutOut.has(address)) return;
    this.#shutOut.add(address);
    setTimeout(() => this.#shutOut.delete(address), SHUT_OUT_MS).unref();
    for (const connection of unanswered.keys()) connection.destroy();
  }
}
