import { DurableObject } from 'cloudflare:workers';
import type { Listing } from '../../core/protocol.ts';
import type { Env } from '../env.ts';

const SHOWN = 30;
/** A table that has had no news for this long drops out. Any event or visitor brings it back. */
const STALE_MS = 30 * 60_000;
/** The lobby hibernates after ten quiet seconds, and this bounds how old a board it wakes with. */
const STORE_EVERY_MS = 30_000;

interface Entry {
  /** A `Listing` as JSON. */
  readonly text: string;
  readonly status: string;
  readonly watching: number;
  readonly at: number;
  readonly storedAt: number;
}

export function lobbyOf(env: Env): DurableObjectStub<LobbyObject> {
  return env.LOBBY.getByName('lobby');
}

/** The listed tables. Tables tell it their news in passing, and never wait for it. */
export class LobbyObject extends DurableObject<Env> {
  readonly #entries = new Map(this.ctx.storage.kv.list<Entry>());

  update(id: string, text: string | null): void {
    if (text === null) {
      this.#drop(id);
      return;
    }
    const { view, watching }: Listing = JSON.parse(text);
    const at = Date.now();
    const old = this.#entries.get(id);
    const isStored = old?.status === view.status && at - old.storedAt < STORE_EVERY_MS;
    const entry = {
      text,
      status: view.status,
      watching,
      at,
      storedAt: isStored ? old.storedAt : at,
    };
    this.#entries.set(id, entry);
    if (!isStored) this.ctx.storage.kv.put(id, entry);
  }

  /** A `Lobby` as JSON. */
  list(): string {
    const now = Date.now();
    for (const [id, { at }] of this.#entries) if (now - at > STALE_MS) this.#drop(id);
    const ranked = [...this.#entries.values()].sort(
      (a, b) => b.watching - a.watching || b.at - a.at,
    );
    // Live tables must not push every free seat off the list, nor the other way round.
    const best = (status: string): Entry[] =>
      ranked.filter((entry) => entry.status === status).slice(0, SHOWN / 2);
    const shown = new Set([...best('playing'), ...best('waiting')]);
    const tables = ranked.filter((entry) => shown.has(entry)).map(({ text }) => text);
    return `{"tables":[${tables.join()}],"now":${now}}`;
  }

  #drop(id: string): void {
    if (this.#entries.delete(id)) this.ctx.storage.kv.delete(id);
  }
}
