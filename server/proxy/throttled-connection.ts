import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Slot } from './quota.ts';
import type { Semaphore } from './semaphores.ts';

/** A usual request fits, and the worst that fits takes about a millisecond to parse. */
const SLICE_BYTES = 2048;

type Done = (error?: Error | null) => void;

/**
 * A connection as the HTTP server sees it. Node parses all that has arrived before it turns to
 * anyone else, so it is handed one slice at a time, and none while requests queue for answers.
 */
export class ThrottledConnection extends Duplex {
  readonly connection: Socket;
  readonly slot: Slot;
  readonly #semaphore: Semaphore;
  #unfed: Buffer = Buffer.alloc(0);
  #unanswered = 0;
  #isWanted = true;
  #isReleased = false;
  #wake = (): void => {};

  constructor(connection: Socket, slot: Slot, semaphore: Semaphore) {
    super({ readableHighWaterMark: SLICE_BYTES, decodeStrings: false });
    this.connection = connection;
    this.slot = slot;
    this.#semaphore = semaphore;
    connection.on('data', this.#feed).on('end', () => this.push(null));
    connection.on('timeout', () => this.emit('timeout')).on('close', () => this.destroy());
    // A close follows every error.
    connection.on('error', () => {});
  }

  noteRequest(response: ServerResponse): void {
    this.#unanswered++;
    response.on('finish', () => {
      // A browser keeps idle connections for minutes, and opens another if it finds one closed.
      this.slot.setSpare(--this.#unanswered === 0 && this.#unfed.length === 0);
      this.#wake();
    });
  }

  /**
   * Gives the connection up, paused, to another protocol, whose first bytes are `head`. Returns
   * false if HTTP still owes it an answer.
   */
  release(head: Buffer): boolean {
    if (this.#unanswered > 0) return false;
    this.#isReleased = true;
    this.connection
      .off('data', this.#feed)
      .setTimeout(0)
      .unshift(Buffer.concat([head, this.#unfed]));
    return true;
  }

  setTimeout(ms: number): void {
    this.connection.setTimeout(ms);
  }

  /** How the HTTP server ends a connection after its last answer. */
  destroySoon(): void {
    this.end(() => this.destroy());
  }

  override _read(): void {
    this.#isWanted = true;
    this.#wake();
  }

  override _writev(
    chunks: { chunk: Buffer | string; encoding: BufferEncoding }[],
    done: Done,
  ): void {
    this.connection.cork();
    for (const [index, { chunk, encoding }] of chunks.entries()) {
      this.connection.write(chunk, encoding, index === chunks.length - 1 ? done : undefined);
    }
    this.connection.uncork();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.connection.destroy();
    done(error);
  }

  readonly #feed = async (chunk: Buffer): Promise<void> => {
    this.connection.pause();
    this.slot.setSpare(false);
    this.#unfed = chunk;
    while (this.#unfed.length > 0 && !this.#isReleased && !this.destroyed) {
      // The one request that may be unanswered is the one whose body is arriving.
      while (!this.#isWanted || this.#unanswered > 1) {
        const { promise, resolve } = Promise.withResolvers<void>();
        this.#wake = resolve;
        await promise;
      }
      await this.#semaphore(async () => {
        const slice = this.#unfed.subarray(0, SLICE_BYTES);
        this.#unfed = this.#unfed.subarray(SLICE_BYTES);
        this.#isWanted = this.push(slice);
        await setImmediate();
      });
    }
    if (!this.#isReleased) this.connection.resume();
  };
}
