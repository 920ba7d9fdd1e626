import { within } from './calls.ts';
import type { KeyedStore } from './keyed-store.ts';
import type { Scheduler } from './ports.ts';

/** Keeps one invocation within Cloudflare's limits on calls and processor time. */
const DELIVERIES_AT_ONCE = 32;
/** The object's next alarm cannot ring until this one is over. */
const DELIVER_WITHIN_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;

/** What is stored for an address that is owed news. */
export interface Pending {
  readonly dueAt: number;
  readonly failures: number;
}

export interface OutboxPlatform extends Scheduler {
  readonly store: KeyedStore<Pending>;
  /** Makes sure that `flush` is called no later than this, even after an eviction. */
  alarmBy(at: number): void;
  report(error: unknown): void;
}

/** Tells an address how things stand now, so that a repeat is harmless. Rejects to be tried again. */
export type Deliver = (address: string) => Promise<unknown>;

/**
 * How one object tells others what they must not miss. It stores who is owed news and not the news,
 * and delivers from the alarm, so that no chain of calls leads back to a caller.
 */
export class Outbox {
  readonly #pending: Map<string, Pending>;
  /** Those being delivered to, unless they have been posted to again since. */
  readonly #underWay = new Set<string>();
  readonly #platform: OutboxPlatform;
  readonly #deliver: Deliver;

  constructor(platform: OutboxPlatform, deliver: Deliver) {
    this.#platform = platform;
    this.#deliver = deliver;
    this.#pending = new Map(platform.store.list());
  }

  get isEmpty(): boolean {
    return this.#pending.size === 0;
  }

  /** Call it before storing the change that it is about: a needless delivery does no harm. */
  post(address: string, delayMs = 0): void {
    const dueAt = this.#platform.now() + delayMs;
    const pending = this.#pending.get(address);
    this.#underWay.delete(address);
    if (!pending || dueAt < pending.dueAt) this.#put(address, { dueAt, failures: 0 });
    this.#platform.alarmBy(Math.min(dueAt, pending?.dueAt ?? dueAt));
  }

  /** Stores again what is owed, after the object's storage has been erased. */
  storeAgain(): void {
    for (const [address, pending] of this.#pending) this.#put(address, pending);
    this.#schedule();
  }

  async flush(): Promise<void> {
    const now = this.#platform.now();
    const due = [...this.#pending].filter(([, { dueAt }]) => dueAt <= now);
    await Promise.all(due.slice(0, DELIVERIES_AT_ONCE).map((entry) => this.#attempt(...entry)));
    this.#schedule();
  }

  async #attempt(address: string, { failures }: Pending): Promise<void> {
    this.#underWay.add(address);
    try {
      await within(
        this.#platform,
        DELIVER_WITHIN_MS,
        this.#deliver(address),
        'A delivery timed out',
      );
      if (!this.#underWay.delete(address)) return;
      this.#platform.store.delete(address);
      this.#pending.delete(address);
    } catch (error) {
      this.#underWay.delete(address);
      this.#platform.report(error);
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      this.#put(address, { dueAt: this.#platform.now() + waitMs, failures: failures + 1 });
    }
  }

  #put(address: string, pending: Pending): void {
    this.#platform.store.put(address, pending);
    this.#pending.set(address, pending);
  }

  #schedule(): void {
    const times = [...this.#pending.values()].map(({ dueAt }) => dueAt);
    if (times.length > 0) this.#platform.alarmBy(Math.min(...times));
  }
}
