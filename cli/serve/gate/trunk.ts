import type { WebSocket } from 'ws';
import type { Downlink, Uplink } from '../../../core/trunk.ts';
import type { Dispatch, Queuing } from './dispatch.ts';

/** What an object can do with a client. */
export interface Client extends Queuing {
  send(text: Buffer): void;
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

/** The gate's end of a trunk. It ends when its last client leaves, so that the object can sleep. */
export class Trunk {
  #lastNumber = 0;
  readonly #clients = new Map<number, Client>();
  readonly #unhandled: (() => void)[] = [];
  readonly #socket: WebSocket;
  readonly #dispatch: Dispatch;

  constructor(socket: WebSocket, dispatch: Dispatch, onBreak: () => void) {
    this.#socket = socket;
    this.#dispatch = dispatch;
    socket.on('message', (data) => {
      for (const message of JSON.parse(String(data)) as Downlink[]) this.#obey(message);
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
    this.#post({ type: 'open', client });
    return {
      deliver: async (text) => {
        if (!this.isOpen) return;
        this.#post({ type: 'frame', client, text });
        await new Promise<void>((resolve) => this.#unhandled.push(resolve));
      },
      ping: () => this.#post({ type: 'ping', client }),
      leave: () => {
        this.#clients.delete(client);
        if (this.#clients.size > 0) this.#post({ type: 'close', client });
        else this.#socket.close();
      },
    };
  }

  #post(message: Uplink): void {
    this.#socket.send(JSON.stringify(message));
  }

  #obey(message: Downlink): void {
    if (message.type === 'send') {
      const text = Buffer.from(message.text);
      this.#dispatch.run(this.#present(message.clients), (client) => client.send(text));
    } else if (message.type === 'close') {
      this.#dispatch.run(this.#present([message.client]), (client) => client.close());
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
