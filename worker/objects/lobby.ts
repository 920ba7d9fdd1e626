import type { Listing } from '../../core/protocol/messages.ts';
import { BaseObject } from '../base-object.ts';
import { logError } from '../log.ts';
import { table } from './stubs.ts';

const SHOWN = 30;
/** A table that has had no news for this long drops out. Any event or visitor brings it back. */
const STALE_MS = 30 * 60_000;
/** The lobby hibernates after ten quiet seconds, and this bounds how old a ranking it wakes with. */
const STORE_EVERY_MS = 30_000;
const ASKED_AT_ONCE = 30;
/** Anyone may ask for health, and a row written is a hundred-thousandth of Cloudflare's free day. */
const TRY_WRITING_EVERY_MS = 60_000;
/** The keys that are not a table's id. */
const FORMAT_KEY = 'format';
const OFF_KEY = 'off';
const WRITTEN_AT_KEY = 'writtenAt';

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
  #isOn = !this.ctx.storage.kv.get(OFF_KEY);

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    for (const key of [OFF_KEY, WRITTEN_AT_KEY]) this.#entries.delete(key);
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
    const isStored = old?.status === view.status && Math.abs(at - old.storedAt) < STORE_EVERY_MS;
    const entry = { status: view.status, watching, at, storedAt: isStored ? old.storedAt : at };
    this.#entries.set(id, entry);
    this.#listings.set(id, listing);
    if (!isStored) this.ctx.storage.kv.put(id, entry);
  }

  /** A `Lobby` as JSON. */
  async list(): Promise<string> {
    const ranked = this.#isOn ? this.#ranked() : [];
    // Live tables must not push every free seat off the list, nor the other way round.
    const best = (status: string): string[] =>
      ranked.filter((id) => this.#entries.get(id)?.status === status).slice(0, SHOWN / 2);
    const shown = new Set([...best('playing'), ...best('waiting')]);
    const tables = await this.#listingsOf(ranked.filter((id) => shown.has(id)));
    return `{"tables":${tables},"now":${Date.now()}}`;
  }

  /** The same for the operator: every table, and whether the lobby is on. */
  async listAll(): Promise<string> {
    const tables = await this.#listingsOf(this.#ranked());
    return `{"tables":${tables},"now":${Date.now()},"on":${this.#isOn}}`;
  }

  /** While it is off it shows no table, and goes on taking their news. */
  switchTo(isOn: boolean): void {
    this.ctx.storage.kv.put(OFF_KEY, !isOn);
    this.#isOn = isOn;
  }

  /** Fails if objects cannot store anything. */
  tryWriting(): void {
    const { kv } = this.ctx.storage;
    const ageMs = Date.now() - (kv.get<number>(WRITTEN_AT_KEY) ?? 0);
    if (ageMs >= TRY_WRITING_EVERY_MS) kv.put(WRITTEN_AT_KEY, Date.now());
  }

  /** The ids, the most watched first. */
  #ranked(): string[] {
    const now = Date.now();
    for (const [id, { at }] of this.#entries) if (now - at > STALE_MS) this.#drop(id);
    return [...this.#entries]
      .sort(([, a], [, b]) => b.watching - a.watching || b.at - a.at)
      .map(([id]) => id);
  }

  async #listingsOf(ids: readonly string[]): Promise<string> {
    const unheard = ids.filter((id) => !this.#listings.has(id));
    while (unheard.length > 0) {
      await Promise.all(unheard.splice(0, ASKED_AT_ONCE).map((id) => this.#ask(id)));
    }
    return `[${ids.flatMap((id) => this.#listings.get(id) ?? []).join()}]`;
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
