import type { Greeting, Peer } from '../../core/room/ports.ts';
import { GREETING_WITHIN_MS } from '../limits.ts';

/** How finely the time of a socket's latest frame is kept through a hibernation. */
const SPOKE_GRAIN_MS = 60_000;

/** What is known of a socket, and must outlast a hibernation. */
export interface Attachment {
  readonly greeting?: Greeting;
  readonly spokeAt: number;
}

/** How frames reach one client: over a socket of its own, or multiplexed with others. */
export interface Transport extends Pick<Peer, 'close' | 'pingedAt'> {
  readonly address: string;
  /** Returns false if the client has stopped reading. */
  send(frame: string): boolean;
  attach?(attachment: Attachment): void;
}

/** A client's socket as `core` sees it, whatever its transport. */
export class SocketPeer implements Peer {
  readonly transport: Transport;
  /** Whether the object's host has been told of it since the object woke. */
  isIntroduced = false;
  /** Whether our end is closed. */
  isClosed = false;
  #attachment: Attachment;
  #greetingTimer: number | null = null;
  readonly #onClose: () => void;

  constructor(transport: Transport, onClose: () => void, attachment?: Attachment) {
    this.transport = transport;
    this.#onClose = onClose;
    this.#attachment = attachment ?? { spokeAt: Date.now() };
  }

  get greeting(): Greeting | undefined {
    return this.#attachment.greeting;
  }

  send(frame: string): void {
    if (!this.transport.send(frame)) this.close();
  }

  close(): void {
    clearTimeout(this.#greetingTimer);
    this.isClosed = true;
    this.transport.close();
    this.#onClose();
  }

  remember(greeting: Greeting): void {
    clearTimeout(this.#greetingTimer);
    this.#attach({ greeting });
  }

  pingedAt(): number {
    return this.transport.pingedAt();
  }

  /** The timer keeps the object awake, but only until the hello that follows at once. */
  expectGreeting(): void {
    this.#greetingTimer = setTimeout(() => this.close(), GREETING_WITHIN_MS);
  }

  noteFrame(): void {
    const spokeAt = Date.now();
    if (spokeAt - this.#attachment.spokeAt > SPOKE_GRAIN_MS) this.#attach({ spokeAt });
  }

  heardAt(): number {
    return Math.max(this.#attachment.spokeAt, this.pingedAt());
  }

  #attach(update: Partial<Attachment>): void {
    this.#attachment = { ...this.#attachment, ...update };
    this.transport.attach?.(this.#attachment);
  }
}
