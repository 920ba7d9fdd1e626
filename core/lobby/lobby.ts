import { findGame } from '../games/catalog.ts';
import type { Entries } from '../protocol/feed.ts';
import {
  type Listing,
  type ListKind,
  LOBBY_PAGE_SIZE,
  type LobbyIndex,
  type LobbyPage,
} from '../protocol/lobby.ts';
import { Feed } from '../room/feed.ts';
import type { KeyedStore } from '../room/keyed-store.ts';
import { PROMPT_GAP_MS } from '../room/lister.ts';
import type { Runtime, TableNews } from '../room/ports.ts';
import type { Rate } from '../room/token-bucket.ts';
import { ASKED_AT_ONCE, type Card, type CardSource, Cards, listingOf } from './cards.ts';
import { Directory, type Entry } from './directory.ts';

const ON_HOME_PAGE = { live: 4, open: 6 };
/** Long enough to take in a result on TV. */
const RESULT_MS = 4000;
/** Tables that are not on show share 200 calls a second, however many they are. */
const GAP_PER_TABLE_MS = 5;
/** Each update costs a send a visitor, so a crowd is told less often. */
const FEED_GAP_MS = { least: 100, perVisitor: 0.2, most: 1000 };
/** After a restart, those who are still there come back first and spare being asked. */
const CHECK_AFTER_MS = 3000;
const CHECK_GAP_MS = 100;

export interface LobbyPlatform extends Runtime, CardSource {
  readonly store: KeyedStore<Entry>;
  isOn(): boolean;
  /** Whether the tables have been checked since the service last started, when all sockets ended. */
  isChecked(): boolean;
  setChecked(): void;
  /** Makes sure that `Lobby.alarm` is called no later than this. */
  alarmBy(at: number): void;
}

/** What is worth keeping through a hibernation, but must not be stored. */
export interface Memory {
  readonly cards: Map<string, Card>;
  featured: readonly string[];
  tv: string | null;
}

/** The listed tables that are open or live. Tables tell it their news, and never wait for it. */
export class Lobby {
  readonly feed: Feed;
  readonly #directory: Directory;
  readonly #cards: Cards;
  readonly #memory: Memory;
  /** By topic, the tables that it last held. */
  readonly #shown = new Map<string, readonly string[]>();
  /** The match on TV, for a moment after it has ended. */
  #ended: { readonly id: string; readonly card: Card } | null = null;
  readonly #platform: LobbyPlatform;

  constructor(platform: LobbyPlatform, rate: Rate, memory: Memory) {
    this.#platform = platform;
    this.#memory = memory;
    this.#directory = new Directory(platform.store);
    this.#cards = new Cards(platform, memory.cards, {
      onAnswer: (id, news) => this.#take(id, this.#directory.has(id) ? news : null, true),
      onUnreachable: () => this.feed.changed(),
    });
    for (const [id, { news }] of memory.cards) {
      if (this.#directory.has(id)) this.#directory.put(id, news, platform.now());
      else memory.cards.delete(id);
    }
    const visitors = (): number => this.feed.sessions.size;
    this.feed = new Feed(platform, rate, {
      get gapMs() {
        return Math.min(FEED_GAP_MS.most, FEED_GAP_MS.least + visitors() * FEED_GAP_MS.perVisitor);
      },
      read: (topic) => this.#read(topic),
    });
  }

  /** Takes a table's news, or null if it is unlisted. Returns how long its moves may be held back. */
  update(id: string, news: TableNews | null): number {
    const gapMs = this.#gapFor(id);
    this.#take(id, news, gapMs === PROMPT_GAP_MS);
    return gapMs;
  }

  async page(page: number): Promise<LobbyPage> {
    this.#checkSoon();
    for (;;) {
      const lists = [this.#list('live'), this.#list('open')];
      const ids = [...new Set(lists.flatMap((list) => pageOf(list, page)))];
      const tv = this.#index('tv').live[0] ?? null;
      if (this.#cards.lacking(ids).length > 0) {
        await this.#cards.ask(this.#cards.lacking(ids));
        continue;
      }
      const hasMore = lists.some(({ length }) => length > page * LOBBY_PAGE_SIZE);
      return {
        tables: this.#cardsOf(ids).map(listingOf).sort(mostWatchedFirst),
        counts: this.#counts(),
        tv,
        ...(hasMore && { next: page + 1 }),
        now: this.#platform.now(),
      };
    }
  }

  /** For the operator: every table, under its real names, even while the lobby is off. */
  async all(): Promise<Listing[]> {
    await this.#cards.ask(this.#cards.lacking(this.#directory.ids()));
    return this.#cardsOf(this.#directory.ids())
      .map(({ news }) => ({ view: JSON.parse(news.view), watching: news.watching }))
      .sort(mostWatchedFirst);
  }

  /** Asks the tables that nobody is waiting for. From here, no chain of calls leads back to one. */
  async alarm(): Promise<void> {
    const lagging = [...this.#cards.held].filter(
      ([id, { isPrompt }]) => !isPrompt && this.#isOnShow(id),
    );
    const unchecked = this.#platform.isChecked() ? [] : this.#cards.lacking(this.#directory.ids());
    for (const [, card] of lagging) card.isPrompt = true;
    await this.#cards.ask([...lagging.map(([id]) => id), ...unchecked.slice(0, ASKED_AT_ONCE)]);
    if (unchecked.length > ASKED_AT_ONCE)
      this.#platform.alarmBy(this.#platform.now() + CHECK_GAP_MS);
    else if (!this.#platform.isChecked()) this.#platform.setChecked();
  }

  #take(id: string, news: TableNews | null, isPrompt: boolean): void {
    const wasOnTv = id === this.#memory.tv && this.#directory.isLive(id);
    if (news?.isOpen || news?.isLive) {
      this.#directory.put(id, news, this.#platform.now());
      this.#cards.set(id, { news, isPrompt: isPrompt || !news.isLive });
    } else {
      this.#directory.delete(id);
      this.#cards.set(id, null);
    }
    if (id === this.#ended?.id && !news?.isOver) this.#ended = null;
    if (wasOnTv && news?.isOver && this.feed.isFollowed('tv')) this.#showResult(id, news);
    this.feed.changed();
  }

  #showResult(id: string, news: TableNews): void {
    const ended = { id, card: { news, isPrompt: true } };
    this.#ended = ended;
    this.#platform.later(RESULT_MS, () => {
      if (this.#ended === ended) this.#ended = null;
      this.feed.changed();
    });
  }

  #read(topic: string): Entries | null {
    this.#checkSoon();
    const index = this.#index(topic);
    const ids = [...index.live, ...index.open];
    for (const other of this.#shown.keys())
      if (!this.feed.isFollowed(other)) this.#shown.delete(other);
    this.#shown.set(topic, ids);
    const entries: Record<string, unknown> = { index };
    for (const id of ids) {
      const isEnded = topic === 'tv' && id === this.#ended?.id;
      const card = isEnded ? this.#ended?.card : this.#cards.held.get(id);
      if (!card) {
        void this.#cards.ask(this.#cards.lacking(ids));
        return null;
      }
      if (!card.isPrompt) this.#platform.alarmBy(this.#platform.now());
      entries[id] = listingOf(card);
    }
    return entries;
  }

  #index(topic: string): LobbyIndex {
    const memory = this.#memory;
    const empty = { open: [], live: [], counts: this.#counts() };
    if (topic === 'tv') {
      memory.tv = this.#ended?.id ?? this.#liveliest(1, memory.tv ? [memory.tv] : [])[0] ?? null;
      return { ...empty, live: memory.tv && this.#platform.isOn() ? [memory.tv] : [] };
    }
    if (topic === 'home') {
      memory.featured = this.#liveliest(ON_HOME_PAGE.live, memory.featured);
      const live = this.#list('live').filter((id) => memory.featured.includes(id));
      return { ...empty, live, open: this.#list('open').slice(0, ON_HOME_PAGE.open) };
    }
    const [, kind, name = '', page] = /^(open|live)\/([\w-]+)\/([1-9]\d*)$/.exec(topic) ?? [];
    if (!kind || (name !== 'all' && !findGame(name))) return empty;
    const game = name === 'all' ? undefined : name;
    const ids = pageOf(this.#list(kind as ListKind, game), Number(page));
    return { ...empty, [kind]: ids, counts: this.#counts(game) };
  }

  #list(kind: ListKind, game?: string): string[] {
    if (!this.#platform.isOn()) return [];
    return this.#directory.list(kind, game).filter((id) => !this.#cards.unreachable.has(id));
  }

  #counts(game?: string): LobbyPage['counts'] {
    return { open: this.#list('open', game).length, live: this.#list('live', game).length };
  }

  #liveliest(count: number, onShow: readonly string[]): string[] {
    return this.#directory
      .liveliest(count + this.#cards.unreachable.size, onShow)
      .filter((id) => !this.#cards.unreachable.has(id))
      .slice(0, count);
  }

  #cardsOf(ids: readonly string[]): Card[] {
    return ids.flatMap((id) => this.#cards.held.get(id) ?? []);
  }

  #gapFor(id: string): number {
    const sharedMs = this.#directory.size * GAP_PER_TABLE_MS;
    return sharedMs <= PROMPT_GAP_MS || this.#isOnShow(id) ? PROMPT_GAP_MS : sharedMs;
  }

  #isOnShow(id: string): boolean {
    for (const [topic, ids] of this.#shown)
      if (ids.includes(id) && this.feed.isFollowed(topic)) return true;
    return false;
  }

  #checkSoon(): void {
    if (this.#platform.isChecked()) return;
    if (this.#directory.size === this.#cards.held.size) this.#platform.setChecked();
    else this.#platform.alarmBy(this.#platform.now() + CHECK_AFTER_MS);
  }
}

function pageOf(ids: readonly string[], page: number): string[] {
  return ids.slice((page - 1) * LOBBY_PAGE_SIZE, page * LOBBY_PAGE_SIZE);
}

function mostWatchedFirst(one: Listing, other: Listing): number {
  return other.watching - one.watching;
}
