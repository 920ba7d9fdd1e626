import type { ListKind } from '../protocol/lobby.ts';
import type { KeyedStore } from '../room/keyed-store.ts';
import type { TableNews } from '../room/ports.ts';

/** A match is half as lively after this long without an event. */
const HALF_LIFE_MS = 90_000;
/** What a match must gain on one that is on show to replace it. Twice the audience gains 1. */
const LEAD = 0.75;

/** All that is stored of a table. Its names and moves are not, or they would outlast its deletion. */
export interface Entry {
  readonly game: string;
  readonly isOpen: boolean;
  readonly isLive: boolean;
  readonly watching: number;
  /** When it entered the lobby. */
  readonly since: number;
  readonly liveliness: number;
}

type Row = readonly [id: string, entry: Entry];

/** Which tables are in the lobby, and in what order. */
export class Directory {
  readonly #entries: Map<string, Entry>;
  /** Each list in order, until something that it is sorted by changes. */
  #lists: Partial<Record<ListKind, readonly Row[]>> = {};
  readonly #store: KeyedStore<Entry>;

  constructor(store: KeyedStore<Entry>) {
    this.#store = store;
    this.#entries = new Map(store.list());
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  isLive(id: string): boolean {
    return this.#entries.get(id)?.isLive ?? false;
  }

  get size(): number {
    return this.#entries.size;
  }

  ids(): string[] {
    return [...this.#entries.keys()];
  }

  /** A row is written only when a table enters or leaves a list. */
  put(id: string, news: TableNews, now: number): void {
    const { game, isOpen, isLive, watching } = news;
    const old = this.#entries.get(id);
    const since = old?.since ?? now;
    const entry = { game, isOpen, isLive, watching, since, liveliness: livelinessOf(news) };
    const hasMoved = old?.isOpen !== isOpen || old.isLive !== isLive || old.game !== game;
    if (hasMoved) this.#store.put(id, entry);
    if (hasMoved || old.watching !== watching) this.#lists = {};
    this.#entries.set(id, entry);
  }

  delete(id: string): void {
    if (!this.#entries.has(id)) return;
    this.#store.delete(id);
    this.#entries.delete(id);
    this.#lists = {};
  }

  /** Open tables come newest first, and live ones most watched first. No move changes the order. */
  list(kind: ListKind, game?: string): string[] {
    this.#lists[kind] ??= [...this.#entries]
      .filter(([, { isOpen, isLive }]) => (kind === 'open' ? isOpen : isLive))
      .sort(([, a], [, b]) => (kind === 'live' && b.watching - a.watching) || b.since - a.since);
    return this.#lists[kind].filter(([, one]) => !game || one.game === game).map(([id]) => id);
  }

  /** The liveliest matches. Those on show keep their places until they are clearly outdone. */
  liveliest(count: number, onShow: readonly string[]): string[] {
    const best: { id: string; merit: number }[] = [];
    for (const [id, { isLive, liveliness }] of this.#entries) {
      const merit = liveliness + (onShow.includes(id) ? LEAD : 0);
      if (!isLive || merit <= (best[count - 1]?.merit ?? -Infinity)) continue;
      best.push({ id, merit });
      best.sort((a, b) => b.merit - a.merit).splice(count);
    }
    return best.map(({ id }) => id);
  }
}

/** A logarithm, so that all matches fade alike and only news can change their order. */
function livelinessOf({ watching, isAnyoneAway, at }: TableNews): number {
  return Math.log2(1 + watching) - (isAnyoneAway ? 1 : 0) + at / HALF_LIFE_MS;
}
