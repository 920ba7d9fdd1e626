import { MAX_UNREAD_BYTES } from '../../core/limits.ts';
import type { Peer } from '../../core/room/ports.ts';

/** How finely the time of a socket's latest frame is kept through a hibernation. */
const SPOKE_GRAIN_MS = 60_000;
/** Asking the runtime what is unread, for every frame, would slow a broadcast. */
const CHECK_EVERY_BYTES = 16 * 1024;

interface Attachment {
  readonly hashes: readonly string[] | null;
  readonly spokeAt: number;
}

/** A hibernating WebSocket as `core` sees it. */
export class SocketPeer implements Peer {
  /** Whether the table or relay has been told of it since the object woke. */
  isTakenIn = false;
  #kept: Attachment;
  #uncheckedBytes = 0;
  #greetingTimer: number | null = null;
  readonly #ctx: DurableObjectState;
  readonly #socket: WebSocket;
  readonly #onClose: () => void;

  constructor(ctx: DurableObjectState, socket: WebSocket, onClose: () => void) {
    this.#ctx = ctx;
    this.#socket = socket;
    this.#onClose = onClose;
    this.#kept = socket.deserializeAttachment() ?? { hashes: null, spokeAt: Date.now() };
  }

  send(frame: string): void {
    if (this.#isDeaf(frame)) this.close();
    else ignoringGone(() => this.#socket.send(frame));
  }

  close(): void {
    clearTimeout(this.#greetingTimer);
    ignoringGone(() => this.#socket.close(1000));
    this.#onClose();
  }

  remember(hashes: readonly string[]): void {
    clearTimeout(this.#greetingTimer);
    this.#keep({ ...this.#kept, hashes });
  }

  pingedAt(): number {
    return this.#ctx.getWebSocketAutoResponseTimestamp(this.#socket)?.getTime() ?? 0;
  }

  hashes(): readonly string[] | null {
    return this.#kept.hashes;
  }

  /** The timer keeps the object awake, but only until the hello that follows at once. */
  expectGreeting(withinMs: number): void {
    this.#greetingTimer = setTimeout(() => this.close(), withinMs);
  }

  noteFrame(): void {
    const spokeAt = Date.now();
    if (spokeAt - this.#kept.spokeAt > SPOKE_GRAIN_MS) this.#keep({ ...this.#kept, spokeAt });
  }

  heardAt(): number {
    return Math.max(this.#kept.spokeAt, this.pingedAt());
  }

  /** What is never read would pile up in the memory that everyone at the table shares. */
  #isDeaf(frame: string): boolean {
    this.#uncheckedBytes += frame.length;
    if (this.#uncheckedBytes < CHECK_EVERY_BYTES) return false;
    this.#uncheckedBytes = 0;
    return this.#socket.bufferedAmount > MAX_UNREAD_BYTES;
  }

  #keep(attachment: Attachment): void {
    this.#kept = attachment;
    this.#socket.serializeAttachment(attachment);
  }
}

function ignoringGone(useSocket: () => void): void {
  try {
    useSocket();
  } catch {
    // The other end has gone, and the close event that follows cleans up.
  }
}
