import { PING, PONG } from '../../core/protocol/messages.ts';
import type { Peer } from '../../core/room/ports.ts';
import type { DeviceHost } from './host.ts';

/** As much of a WebSocket as the client uses, with a table in the same page at its other end. */
export class DeviceSocket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  #pingedAt = 0;
  readonly #host: DeviceHost;
  readonly #peer: Peer;

  constructor(host: DeviceHost) {
    super();
    this.#host = host;
    this.#peer = {
      send: (frame) => host.onceStored(() => this.#receive(frame)),
      close: () => host.onceStored(() => this.close()),
      remember() {},
      pingedAt: () => this.#pingedAt,
    };
    host.sockets.add(this);
    host.run((room) => {
      host.onceStored(() => this.#open());
      room.connect(this.#peer);
    });
  }

  send(frame: string): void {
    if (frame === PING) {
      this.#pingedAt = Date.now();
      queueMicrotask(() => this.#receive(PONG));
    } else {
      this.#host.run((room) => room.receive(this.#peer, frame));
    }
  }

  close(): void {
    if (!this.#host.sockets.delete(this)) return;
    this.readyState = WebSocket.CLOSED;
    this.#host.run((room) => room.disconnect(this.#peer));
    queueMicrotask(() => this.dispatchEvent(new Event('close')));
  }

  #open(): void {
    if (this.readyState !== WebSocket.CONNECTING) return;
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event('open'));
  }

  #receive(data: string): void {
    if (this.readyState === WebSocket.OPEN)
      this.dispatchEvent(new MessageEvent('message', { data }));
  }
}
