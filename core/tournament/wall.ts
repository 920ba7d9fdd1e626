import type { Entries } from '../protocol/feed.ts';
import { Feed } from '../room/feed.ts';
import type { Runtime } from '../room/ports.ts';
import type { Rate } from '../room/token-bucket.ts';
import { addThrows, type Board } from '../table/report.ts';
import { pairingsOf, roleOf, summaryOf, throwsOf } from './reading.ts';
import { openRounds, type State, tablesOf } from './state.ts';
import { partsOf } from './topics.ts';

const UPDATE_EVERY_MS = 200;
/** Keeps one invocation within Cloudflare's limits on calls. */
const FETCHED_AT_ONCE = 32;
const FIRST_RETRY_MS = 1000;

export interface WallPlatform extends Runtime {
  /** Makes sure that `fetchBoards` is called no later than this. */
  alarmBy(at: number): void;
  /** Asks a table how it stands, and to pass on its changes from now on. */
  watch(table: string): Promise<Board | null>;
  report(error: unknown): void;
}

/** What a tournament's sockets follow. It has tables pass on their moves only while somebody watches. */
export class Wall {
  readonly feed: Feed;
  /** Of the present round, and in memory only. Null for a table that is gone or did not answer. */
  readonly #boards = new Map<string, Board | null>();
  readonly #retries = new Map<string, { readonly at: number; readonly waitMs: number }>();
  #isFetching = false;
  readonly #platform: WallPlatform;
  readonly #state: () => State | null;

  constructor(
    platform: WallPlatform,
    rate: Rate,
    state: () => State | null,
    onFollowers: () => void,
  ) {
    this.#platform = platform;
    this.#state = state;
    this.feed = new Feed(platform, rate, {
      gapMs: UPDATE_EVERY_MS,
      read: (topic, hashes) => this.#read(topic, hashes),
      isPersonal: (topic) => topic === 'you',
      isGone: () => !state(),
      onFollowers,
    });
  }

  /** Takes a table's news. Returns whether more is wanted. */
  show(table: string, board: Board | null): boolean {
    const isWanted = this.#isWatched() && this.#tables().includes(table);
    // A table that is told to stop would go stale here.
    if (!isWanted) this.#boards.delete(table);
    // An older board can arrive after a newer one.
    else if (!board || board.view.seq > (this.#boards.get(table)?.view.seq ?? 0)) {
      this.#boards.set(table, board);
      this.feed.changed();
    }
    return isWanted;
  }

  /** It runs from the alarm, since the call that woke the tournament may have come from a table. */
  async fetchBoards(): Promise<void> {
    const tables = new Set(this.#tables());
    for (const known of [this.#boards, this.#retries])
      for (const table of known.keys()) if (!tables.has(table)) known.delete(table);
    if (!this.#isWatched() || this.#isFetching) return;
    const now = this.#platform.now();
    const retried = [...this.#retries].flatMap(([table, { at }]) => (at <= now ? table : []));
    const due = [...new Set([...this.#missing(), ...retried])];
    this.#isFetching = true;
    await Promise.all(due.slice(0, FETCHED_AT_ONCE).map((table) => this.#fetch(table)));
    this.#isFetching = false;
    if (!this.#isWatched()) return;
    this.#askForMissing();
    for (const { at } of this.#retries.values()) this.#platform.alarmBy(at);
  }

  async #fetch(table: string): Promise<void> {
    const board = await this.#platform.watch(table).catch((error) => {
      this.#platform.report(error);
      return null;
    });
    // The other boards are not held back for one that is missing.
    if (board || !this.#boards.has(table)) this.show(table, board);
    const waitMs = 2 * (this.#retries.get(table)?.waitMs ?? FIRST_RETRY_MS / 2);
    // Even a table that says it does not exist may be about to be made.
    if (board) this.#retries.delete(table);
    else this.#retries.set(table, { at: this.#platform.now() + waitMs, waitMs });
  }

  #read(topic: string, hashes: readonly string[]): Entries | null {
    const state = this.#state();
    if (!state) return null;
    if (topic === 'you') return { role: roleOf(state, hashes) };
    if (topic === 'tournament')
      return partsOf(summaryOf(state), state.roster.entrants, pairingsOf(state));
    if (topic !== 'boards' && topic !== 'throws') return {};
    if (this.#askForMissing()) return null;
    const boardAt = (table: string): Partial<Board> => this.#boards.get(table) ?? {};
    if (topic === 'boards')
      return Object.fromEntries(this.#tables().map((table) => [table, boardAt(table).view]));
    const running = state.rounds.flatMap(({ awaited }) => awaited);
    return addThrows(throwsOf(state), ...running.map((table) => boardAt(table).throws ?? {}));
  }

  /** Returns whether any board is missing. */
  #askForMissing(): boolean {
    const isAny = this.#missing().length > 0;
    if (isAny && !this.#isFetching) this.#platform.alarmBy(this.#platform.now());
    return isAny;
  }

  #missing(): string[] {
    return this.#tables().filter((table) => !this.#boards.has(table));
  }

  #tables(): string[] {
    const state = this.#state();
    return state ? tablesOf(openRounds(state).at(-1)) : [];
  }

  #isWatched(): boolean {
    return this.feed.isFollowed('boards') || this.feed.isFollowed('throws');
  }
}
