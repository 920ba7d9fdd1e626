import type { Listing } from '../../core/protocol/messages.ts';
import { BaseObject } from '../base-object.ts';
import { logError } from '../log.ts';
import { table } from './stubs.ts';

const SHOWN = 30;
/** A table that has had no news for this long drops out. Any event or visitor brings it back. */
const STALE_MS = 30 * 60_000;
/** The lobby hibernates after ten quiet seconds, and this bounds how old a ranking it wakes with. */
const STORE_EVERY_MS = 30_000;
const FORMAT_KEY = 'format';

/** All that is stored of a table. Its moves are not, or they would outlast its deletion. */
interface Entry {
  readonly status: string;
  readonly watching: number;
  readonly at: number;
  readonly storedAt: number;
}

/** The listed tables. Tables tell it their news in passing, and never wait for it. */
export class LobbyObject extends BaseObject {
  readonly #entries = new Map(this.ctx.storage.kv.list<Entry>());
  /** By table, its `Listing` as JSON, if it has been heard since the lobby woke. */
  readonly #listings = new Map<string, string>();

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    if (!this.#entries.delete(FORMAT_KEY)) void ctx.blockConcurrencyWhile(() => this.#migrate());
  }

  update(id: string, listing: string | null): void {
    if (listing === null) {
      this.#drop(id);
      return;
    }
    const { view, watching }: Listing = JSON.parse(listing);
    const at = Date.now();
    const old = this.#entries.get(id);
    const isStored = old?.status === view.status && at - old.storedAt < STORE_EVERY_MS;
    const entry = { status: view.status, watching, at, storedAt: isStored ? old.storedAt : at };
    this.#entries.set(id, entry);
    this.#listings.set(id, listing);
    if (!isStored) this.ctx.storage.kv.put(id, entry);
  }

  /** A `Lobby` as JSON. */
  async list(): Promise<string> {
    const now = Date.now();
    for (const [id, { at }] of this.#entries) if (now - at > STALE_MS) this.#drop(id);
    const ranked = [...this.#entries].sort(
      ([, a], [, b]) => b.watching - a.watching || b.at - a.at,
    );
    // Live tables must not push every free seat off the list, nor the other way round.
    const best = (status: string): typeof ranked =>
      ranked.filter(([, entry]) => entry.status === status).slice(0, SHOWN / 2);
    const shown = new Set([...best('playing'), ...best('waiting')]);
    const ids = ranked.filter((one) => shown.has(one)).map(([id]) => id);
    await Promise.all(ids.filter((id) => !this.#listings.has(id)).map((id) => this.#ask(id)));
    return `{"tables":[${ids.flatMap((id) => this.#listings.get(id) ?? []).join()}],"now":${now}}`;
  }

  async #ask(id: string): Promise<void> {
    try {
      const listing = await table(id).listing();
      // What the table has sent of itself meanwhile is newer.
      if (this.#listings.has(id) || !this.#entries.has(id)) return;
      if (listing === null) this.#drop(id);
      else this.#listings.set(id, listing);
    } catch (error) {
      logError(id, error);
    }
  }

  #drop(id: string): void {
    this.#listings.delete(id);
    if (this.#entries.delete(id)) this.ctx.storage.kv.delete(id);
  }

  /** Format 1 stored each table's view. Only starting the database afresh gets those off the disk. */
  async #migrate(): Promise<void> {
    const { storage } = this.ctx;
    await storage.deleteAll();
    for (const [id, { status, watching, at, storedAt }] of this.#entries) {
      storage.kv.put(id, { status, watching, at, storedAt });
    }
    storage.kv.put(FORMAT_KEY, 2);
  }
}
