import type { WebSocket } from 'ws';
import type { Downlink, Uplink } from '../../../core/trunk.ts';
import type { Dispatch, Queuing } from './dispatch.ts';
import { frameOf } from './frame.ts';

/** Enough to make the shared write a small part of a list's cost, which is a few milliseconds. */
export const MAX_LIST = 64;

/** What an object can do with a client. */
export interface Client extends Queuing {
  readonly table: string;
  send(frame: Buffer): void;
  close(): void;
  /** The object has gone, so there is nothing left to say. */
  drop(): void;
}

/** What a client can do with its object. */
export interface Channel {
  /** Resolves once the object has dealt with the frame, or has gone. */
  deliver(text: string | null): Promise<void>;
  ping(): void;
  leave(): void;
}

/** Hears of a trunk that ends with clients on it, and of a table that was being served just then. */
export type OnBreak = (table: string | undefined) => void;

interface Letter {
  readonly message: Uplink;
  readonly onHandled?: () => void;
}

/**
 * The gate's end of a trunk. The object has one list in hand at a time, and what arrives meanwhile
 * makes the next: so a lone move never waits, and the moves of a busy server share their writes.
 * The trunk ends when its last client leaves, so that the object can sleep.
 */
export class Trunk {
  #lastNumber = 0;
  readonly #clients = new Map<number, Client>();
  readonly #waiting: Letter[] = [];
  #inHand: Letter[] = [];
  readonly #socket: WebSocket;
  readonly #dispatch: Dispatch;

  constructor(socket: WebSocket, dispatch: Dispatch, onBreak: OnBreak) {
    this.#socket = socket;
    this.#dispatch = dispatch;
    socket.on('message', (data) => {
      const messages: Downlink[] = JSON.parse(String(data));
      // First, so that the object works on the next list while the clients are told of this one.
      if (messages.some(({ type }) => type === 'handled')) this.#sendNextList();
      for (const message of messages) this.#obey(message);
    });
    socket.on('close', () => {
      const [served] = this.#present(this.#inHand.map(({ message }) => message.client));
      if (this.#clients.size > 0) onBreak(served?.table);
      for (const client of this.#clients.values()) client.drop();
      for (const { onHandled } of [...this.#inHand, ...this.#waiting]) onHandled?.();
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  join(joining: Client): Channel {
    const client = ++this.#lastNumber;
    this.#clients.set(client, joining);
    this.#post({ type: 'open', client, table: joining.table });
    return {
      deliver: (text) =>
        new Promise((resolve) => this.#post({ type: 'frame', client, text }, resolve)),
      ping: () => this.#post({ type: 'ping', client }),
      leave: () => {
        this.#clients.delete(client);
        if (this.#clients.size > 0) this.#post({ type: 'close', client });
        else this.#socket.close();
      },
    };
  }

  #post(message: Uplink, onHandled?: () => void): void {
    if (!this.isOpen) return void onHandled?.();
    this.#waiting.push({ message, onHandled });
    if (this.#inHand.length === 0) this.#sendNextList();
  }

  #sendNextList(): void {
    for (const { onHandled } of this.#inHand) onHandled?.();
    this.#inHand = this.#waiting.splice(0, MAX_LIST);
    if (this.#inHand.length === 0) return;
    this.#socket.send(JSON.stringify(this.#inHand.map(({ message }) => message)));
  }

  #obey(message: Downlink): void {
    if (message.type === 'send') {
      const frame = frameOf(message.text);
      this.#dispatch.run(this.#present(message.clients), (client) => client.send(frame));
    } else if (message.type === 'close') {
      this.#dispatch.run(this.#present([message.client]), (client) => client.close());
    }
  }

  #present(numbers: readonly number[]): Client[] {
    return numbers
      .map((number) => this.#clients.get(number))
      .filter((client) => client !== undefined);
  }
}
