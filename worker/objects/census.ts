import type { Env } from '../env.ts';
import { socketsPerAddress } from '../limits.ts';

/** Counts of open sockets, in all and by address. */
class Tally {
  total = 0;
  readonly byAddress = new Map<string, number>();

  add(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
    this.total += change;
  }
}

/** Self-hosted, all objects live in one isolate, whose memory outlasts their hibernations. */
const server = new Tally();
const objects = new Map<string, Tally>();

/**
 * One object's part in counting sockets. Self-hosted they are counted over the whole server, whose
 * file descriptors they share. On Cloudflare each object has resources, and a count, of its own.
 */
export class Census {
  readonly #own = new Tally();
  readonly #env: Env;
  readonly #objectId: string;

  /** Forgets what the object had before it woke, since a reset drops sockets without a word. */
  constructor(env: Env, objectId: string) {
    this.#env = env;
    this.#objectId = objectId;
    for (const [address, count] of objects.get(objectId)?.byAddress ?? []) {
      server.add(address, -count);
    }
    objects.delete(objectId);
  }

  hasRoomFor(address: string): boolean {
    const { SELF_HOSTED } = this.#env;
    const { total, byAddress } = SELF_HOSTED ? server : this.#own;
    return (
      total < (SELF_HOSTED?.maxSockets ?? Infinity) &&
      (byAddress.get(address) ?? 0) < socketsPerAddress(this.#env)
    );
  }

  add(address: string, change: 1 | -1): void {
    this.#own.add(address, change);
    if (!this.#env.SELF_HOSTED) return;
    server.add(address, change);
    if (this.#own.total > 0) objects.set(this.#objectId, this.#own);
    else objects.delete(this.#objectId);
  }
}
