import type { WebSocket } from 'ws';
import type { Downstream, Upstream } from '../../core/protocol/multiplexing.ts';
import type { Queuing, SendQueue } from './send-queue.ts';

/** What an object can do with a client. */
export interface Client extends Queuing {
  readonly address: string;
  send(text: Buffer): void;
  close(): void;
  /** The object has gone, so there is nothing left to say. */
  drop(): void;
}

/** What a client can do with its object. */
export interface Channel {
  /** Resolves once the object has dealt with the frame, or has gone. */
  deliver(text: string | null): Promise<void>;
  setQuiet(isQuiet: boolean): void;
  leave(): void;
}

/** Carries all the clients of one object over one socket. It ends with the last, so the object can sleep. */
export class Multiplexer {
  #lastNumber = 0;
  readonly #clients = new Map<number, Client>();
  /** For each frame that the object has yet to deal with, in order. */
  readonly #unhandled: (() => void)[] = [];
  readonly #socket: WebSocket;
  readonly #sendQueue: SendQueue;

  /** `onBreak` hears if the socket ends with clients on it. */
  constructor(socket: WebSocket, sendQueue: SendQueue, onBreak: () => void) {
    this.#socket = socket;
    this.#sendQueue = sendQueue;
    socket.on('message', (data) => {
      for (const message of JSON.parse(String(data))) this.#receive(message);
    });
    socket.on('close', () => {
      if (this.#clients.size > 0) onBreak();
      for (const client of this.#clients.values()) client.drop();
      for (const resolve of this.#unhandled.splice(0)) resolve();
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  join(joining: Client): Channel {
    const client = ++this.#lastNumber;
    this.#clients.set(client, joining);
    this.#post({ type: 'open', client, address: joining.address });
    return {
      deliver: (text) =>
        new Promise((resolve) => {
          if (this.#post({ type: 'frame', client, text })) this.#unhandled.push(resolve);
          else resolve();
        }),
      setQuiet: (isQuiet) => this.#post({ type: isQuiet ? 'quiet' : 'heard', client }),
      leave: () => {
        this.#clients.delete(client);
        if (this.#clients.size > 0) this.#post({ type: 'close', client });
        else this.#socket.close();
      },
    };
  }

  /** Returns whether it was sent. */
  #post(message: Upstream): boolean {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
    return this.isOpen;
  }

  #receive(message: Downstream): void {
    if (message.type === 'send') {
      const text = Buffer.from(message.text);
      this.#sendQueue.run(this.#present(message.clients), (client) => client.send(text));
    } else if (message.type === 'close') {
      this.#sendQueue.run(this.#present([message.client]), (client) => client.close());
    } else {
      this.#unhandled.shift()?.();
    }
  }

  #present(numbers: readonly number[]): Client[] {
    return numbers
      .map((number) => this.#clients.get(number))
      .filter((client) => client !== undefined);
  }
}
