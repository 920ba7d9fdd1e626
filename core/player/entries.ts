import { MAX_SEATS } from '../limits.ts';
import type { KeyedStore } from '../room/keyed-store.ts';
import { MAX_ENTRIES } from './limits.ts';
import type { Holding } from './schemas.ts';
import { type Sealed, seal, unseal } from './seal.ts';
import { nameOf, type Place, type Summary } from './summary.ts';

/** What is stored of one table or tournament. */
export interface Entry extends Place {
  readonly tokens: Sealed;
  readonly bots: Sealed;
  readonly at: number;
  /** Kept only while the place has undertaken to report its next change, or its deletion. */
  readonly cache?: { readonly summary: Summary; readonly stamp: string } | undefined;
  /** The latest alert, whether it was sent or the player saw it for themselves. */
  readonly alert?: { readonly id: string; readonly at: number } | undefined;
}

/** A player's tables and tournaments, by the names of their places. */
export class EntryStore {
  readonly #entries: Map<string, Entry>;
  readonly #store: KeyedStore<Entry>;

  constructor(store: KeyedStore<Entry>) {
    this.#store = store;
    this.#entries = new Map(store.list());
  }

  get(name: string): Entry | undefined {
    return this.#entries.get(name);
  }

  all(): Entry[] {
    return [...this.#entries.values()];
  }

  /** Adds to the tokens that are held there already. */
  add(key: string, { kind, id, tokens, bots }: Holding, now: number): void {
    const old = this.get(nameOf({ kind, id }));
    const held = {
      // The earliest token is the host's, while the latest bots are the ones that still sit.
      tokens: sliced({ ...old?.tokens, ...seal(key, tokens) }, 0, MAX_SEATS + 1),
      bots: sliced({ ...old?.bots, ...seal(key, bots) }, -MAX_SEATS),
    };
    this.put({ kind, id, at: now, ...old, ...held });
    if (this.#entries.size > MAX_ENTRIES) {
      this.delete(this.all().reduce((one, other) => (other.at < one.at ? other : one)));
    }
  }

  holdings(key: string): Holding[] {
    return this.all().map(({ kind, id, tokens, bots }) => ({
      kind,
      id,
      tokens: unseal(key, tokens),
      bots: unseal(key, bots),
    }));
  }

  /** Writes nothing if the entry is as it was. */
  put(entry: Entry): void {
    const name = nameOf(entry);
    if (JSON.stringify(entry) === JSON.stringify(this.get(name))) return;
    this.#store.put(name, entry);
    this.#entries.set(name, entry);
  }

  delete(place: Place): void {
    if (this.#entries.delete(nameOf(place))) this.#store.delete(nameOf(place));
  }
}

function sliced(sealed: Sealed, start: number, end?: number): Sealed {
  return Object.fromEntries(Object.entries(sealed).slice(start, end));
}
