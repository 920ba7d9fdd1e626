import type { KeyedStore } from '../room/keyed-store.ts';
import type { Outbox } from '../room/outbox.ts';
import { alertOf, lowTimeAt } from './alerts.ts';
import { LISTENERS_PER_TOKEN } from './limits.ts';
import type { Summary } from './summary.ts';

/** What a player's object asks to be told of. With neither, it stops listening. */
export interface Wants {
  /** Any change, because its list is open or it holds a summary that must not go stale. */
  readonly changes: boolean;
  /** What is worth a notification. */
  readonly alerts: boolean;
}

export interface Listener extends Wants {
  /** Of the player's tokens here. */
  readonly hashes: readonly string[];
}

/** How a place stands for a player just now. */
export interface Report {
  readonly summary: Summary;
  /** Whether the player is looking at it, or was when its latest alert arose. */
  readonly isSeen: boolean;
  /** Whether the player's object will be told what it asked for. */
  readonly isListening: boolean;
}

/** A table or a tournament, as its listeners see it. */
export interface Source {
  /** Null once it has been deleted. */
  summaryFor(hashes: readonly string[]): Summary | null;
  /** Whether a token has a part in it. Only those may listen, so that strangers cannot fill it. */
  knows(hash: string): boolean;
  isLooking(hashes: readonly string[]): boolean;
}

export interface ListenersPlatform {
  /** By the player's id. */
  readonly store: KeyedStore<Listener>;
  readonly outbox: Pick<Outbox, 'post'>;
  now(): number;
  /** Makes sure that `check` is called no later than this. */
  alarmBy(at: number): void;
  /** Calls a player's object, with null if the place is gone. */
  tell(player: string, report: Report | null): Promise<Wants>;
}

/**
 * The players' objects that listen to a table or a tournament. Each call to one is a request, so
 * those who are at the board, with no list open, are told nothing.
 */
export class Listeners {
  readonly #listeners: Map<string, Listener>;
  /** By player, the latest alert. It has been posted, unless they were looking. */
  readonly #alerts = new Map<string, { readonly id: string; readonly wasSeen: boolean }>();
  readonly #beingTold = new Set<string>();
  readonly #platform: ListenersPlatform;
  readonly #source: Source;

  constructor(platform: ListenersPlatform, source: Source) {
    this.#platform = platform;
    this.#source = source;
    this.#listeners = new Map(platform.store.list());
    // What the stored state calls for was dealt with when it was stored. What time brings was not.
    for (const [player, { hashes }] of this.#listeners) {
      this.#noteAlert(player, source.summaryFor(hashes), 0);
    }
  }

  /** A player's object asks how things stand, and says what it wants from now on. */
  listen(player: string, listener: Listener): Report | null {
    const { hashes, changes, alerts } = listener;
    const summary = this.#source.summaryFor(hashes);
    if (!summary) return null;
    const old = this.#listeners.get(player);
    if (!old) this.#noteAlert(player, summary, this.#platform.now());
    // Calls can overtake each other, so one about alerts must not undo a wish for changes.
    this.#set(player, { hashes, alerts, changes: changes || (alerts && old?.changes === true) });
    // The report that is on its way is older than this one, and may arrive after it.
    if (this.#beingTold.delete(player)) this.#platform.outbox.post(player);
    return this.#report(player, hashes);
  }

  /** After a change, or with `hasChanged` false when only time has passed. */
  check(hasChanged = true): void {
    const now = this.#platform.now();
    for (const [player, { hashes, changes, alerts }] of this.#listeners) {
      const summary = this.#source.summaryFor(hashes);
      const isAlerted = this.#noteAlert(player, summary, now, hashes) && alerts;
      const hasLeft = !summary || !hashes.some(this.#source.knows);
      if (isAlerted || hasLeft || (changes && hasChanged)) this.#platform.outbox.post(player);
      if (alerts && summary) this.#awaitLowTime(summary);
    }
  }

  /** For the outbox. */
  async deliver(player: string): Promise<void> {
    const { hashes = [] } = this.#listeners.get(player) ?? {};
    const report = this.#report(player, hashes);
    if (report && hashes.length === 0) return;
    this.#beingTold.add(player);
    const wants = await this.#platform.tell(player, report);
    // If the player's object has called meanwhile, what it asked for then stands.
    if (this.#beingTold.delete(player)) this.#set(player, { ...wants, hashes });
  }

  #report(player: string, hashes: readonly string[]): Report | null {
    const summary = this.#source.summaryFor(hashes);
    const isListening = this.#listeners.has(player) && hashes.some(this.#source.knows);
    const isSeen = this.#alerts.get(player)?.wasSeen || this.#source.isLooking(hashes);
    return summary && { summary, isListening, isSeen };
  }

  #set(player: string, { hashes, changes, alerts }: Listener): void {
    const summary = this.#source.summaryFor(hashes);
    const listener = { hashes, changes, alerts };
    const old = this.#listeners.get(player);
    if (summary && (changes || alerts) && this.#hasRoomFor(player, hashes)) {
      if (JSON.stringify(old) !== JSON.stringify(listener)) {
        this.#platform.store.put(player, listener);
      }
      this.#listeners.set(player, listener);
      if (alerts) this.#awaitLowTime(summary);
      return;
    }
    if (old && summary) this.#platform.store.delete(player);
    this.#listeners.delete(player);
    this.#alerts.delete(player);
  }

  #hasRoomFor(player: string, hashes: readonly string[]): boolean {
    const others = [...this.#listeners].filter(([other]) => other !== player);
    const sharers = (hash: string): number =>
      others.filter(([, listener]) => listener.hashes.includes(hash)).length;
    return hashes.some((hash) => this.#source.knows(hash) && sharers(hash) < LISTENERS_PER_TOKEN);
  }

  /** Returns whether there is a new alert, which no page with these hashes has in view. */
  #noteAlert(
    player: string,
    summary: Summary | null,
    now: number,
    hashes: readonly string[] = [],
  ): boolean {
    const id = summary && alertOf(summary, now)?.id;
    if (!id || id === this.#alerts.get(player)?.id) return false;
    const wasSeen = this.#source.isLooking(hashes);
    this.#alerts.set(player, { id, wasSeen });
    return !wasSeen;
  }

  #awaitLowTime(summary: Summary): void {
    const at = lowTimeAt(summary);
    if (at > this.#platform.now() && at < Infinity) this.#platform.alarmBy(at);
  }
}
