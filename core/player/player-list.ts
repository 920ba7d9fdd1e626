import type { Entries } from '../protocol/feed.ts';
import { inBatches } from '../room/calls.ts';
import { Feed } from '../room/feed.ts';
import type { KeyedStore } from '../room/keyed-store.ts';
import type { Outbox } from '../room/outbox.ts';
import type { Runtime } from '../room/ports.ts';
import { isAnyInView, isLooking } from '../room/session.ts';
import type { Rate } from '../room/token-bucket.ts';
import { alertOf } from './alerts.ts';
import { type Entry, EntryStore } from './entries.ts';
import { ALERT_LIFE_MS } from './limits.ts';
import { type ListPage, pageOf, readTopic } from './list.ts';
import type { Listener, Report, Wants } from './listeners.ts';
import type { Holding } from './schemas.ts';
import { type Device, type Push, Subscriptions } from './subscriptions.ts';
import { isOver, nameOf, type Place, type Row, type Summary } from './summary.ts';

const ASKED_AT_ONCE = 16;
const LIST_GAP_MS = 200;
const NOTHING: Wants = { changes: false, alerts: false };

export interface PlayerPlatform extends Runtime {
  /** The hash of the player's key. */
  readonly id: string;
  /** Tells the storage from its backups and other copies. */
  readonly copy: string;
  readonly entries: KeyedStore<Entry>;
  readonly devices: KeyedStore<Device>;
  readonly outbox: Pick<Outbox, 'post'>;
  readonly push: Push;
  /** Calls `Listeners.listen` at a place. Null if there is no such place. */
  listen(place: Place, listener: Listener): Promise<Report | null>;
  report(error: unknown): void;
}

/**
 * One person's tables, tournaments and devices. Opening the list asks each place how it stands, and
 * the answer is kept until that place reports a change. If the list is closed by then, the place is
 * told to stop, and is asked again the next time.
 */
export class PlayerList {
  readonly feed: Feed;
  readonly #entries: EntryStore;
  readonly #subscriptions: Subscriptions;
  /** By name, what was heard for the open list and cannot be stored. Undefined if asking failed. */
  readonly #heard = new Map<string, Summary | undefined>();
  /** By name, the question that is under way, unless a report has overtaken it. */
  readonly #questions = new Map<string, object>();
  #filling: Promise<void> | null = null;
  readonly #platform: PlayerPlatform;
  /** A summary stored by other code, or in another copy of the data, may be stale unannounced. */
  readonly #stamp: string;

  constructor(platform: PlayerPlatform, rate: Rate) {
    this.#platform = platform;
    this.#stamp = `${platform.version} ${platform.copy}`;
    this.#entries = new EntryStore(platform.entries);
    this.#subscriptions = new Subscriptions(platform.devices, platform.push, platform.report);
    this.feed = new Feed(platform, rate, {
      gapMs: LIST_GAP_MS,
      isPersonal: () => true,
      read: (topic, hashes) => (hashes.includes(platform.id) ? this.#read(topic) : {}),
      onFollowers: () => this.#askAgain(),
    });
  }

  async add(key: string, holdings: readonly Holding[]): Promise<void> {
    for (const holding of holdings) this.#entries.add(key, holding, this.#platform.now());
    // The player may have taken another seat, or come back to one, since the place was last asked.
    await this.#askAll(holdings, (entry) => this.#isSubscribed() || this.#knows(entry));
    this.feed.changed();
  }

  holdings(key: string): Holding[] {
    return this.#entries.holdings(key);
  }

  async list(page: number): Promise<ListPage> {
    this.#askAgain();
    await this.#fill();
    return pageOf(this.#rows(), page);
  }

  /** Takes places off the list. The seats there stay taken. */
  async forget(places: readonly Place[]): Promise<void> {
    const entries = places.flatMap((place) => this.#entries.get(nameOf(place)) ?? []);
    for (const entry of entries) this.#drop(entry);
    const listening = entries.filter(({ cache }) => cache || this.#isSubscribed());
    // One that is not reached lets go at its next report.
    await inBatches(listening, ASKED_AT_ONCE, (entry) =>
      this.#listen(entry, NOTHING).catch(this.#platform.report),
    );
  }

  /** Forgets everything at once. Resolves when the places have been told. */
  clear(): Promise<void> {
    const released = this.forget(this.#entries.all());
    this.#subscriptions.clear();
    return released;
  }

  async subscribe(device: Omit<Device, 'at'>): Promise<void> {
    const wasSubscribed = this.#isSubscribed();
    this.#subscriptions.add({ ...device, at: this.#platform.now() });
    // A finished table that is listened to reports its rematch, and learns of the wish then.
    if (!wasSubscribed)
      await this.#askAll(this.#entries.all(), (one) => !isOver(this.#cached(one)));
  }

  unsubscribe(endpoint: string): void {
    this.#subscriptions.remove(endpoint);
  }

  /** A place reports, with null if it has been deleted. It calls nothing, and so cannot call back. */
  tell(place: Place, report: Report | null): Wants {
    const entry = this.#entries.get(nameOf(place));
    if (!entry) return NOTHING;
    const wants = { changes: this.#isOpen(), alerts: this.#isSubscribed() };
    this.#questions.delete(nameOf(place));
    this.#take(entry, report, wants, true);
    return wants;
  }

  /** For the outbox. An address is a place that is to be asked again, with any device to notify. */
  async deliver(address: string): Promise<void> {
    const [name = '', device] = address.split(' ');
    const entry = this.#entries.get(name);
    if (!entry) return;
    const now = this.#platform.now();
    if (device && now - (entry.alert?.at ?? 0) > ALERT_LIFE_MS) return;
    // The player may have come back since, above all if this is not the first attempt.
    const report = await this.#ask(entry, this.#wantsOf(entry), true);
    const alert = report && alertOf(report.summary, now);
    if (!device || !alert || alert.id !== entry.alert?.id || this.#isSeen(report)) return;
    const { id: _id, ...message } = alert;
    await this.#subscriptions.send(device, message);
  }

  /** Nothing promises that what was only heard is still true. */
  #askAgain(): void {
    this.#heard.clear();
    this.feed.changed();
  }

  #read(topic: string): Entries | null {
    const isReady = !this.#isOpen() || this.#entries.all().every((entry) => this.#knows(entry));
    if (isReady) return readTopic(this.#rows(), topic);
    this.#fill().catch(this.#platform.report);
    return null;
  }

  #rows(): Row[] {
    return this.#entries.all().map((entry) => {
      const { kind, id, at } = entry;
      const summary = this.#cached(entry) ?? this.#heard.get(nameOf(entry));
      // A board that is in the list says for itself whether it waits for the player.
      const hasBoard =
        summary?.kind === 'tournament' &&
        this.#entries.get(nameOf({ kind: 'table', id: summary.table ?? '' }));
      return { kind, id, at, summary: hasBoard ? { ...summary, table: null } : summary };
    });
  }

  /** Asks the places of which nothing is known. */
  #fill(): Promise<void> {
    const isUnknown = (entry: Entry): boolean => !this.#knows(entry);
    this.#filling ??= this.#askAll(this.#entries.all(), isUnknown, { changes: true }).finally(
      () => {
        this.#filling = null;
        this.feed.changed();
      },
    );
    return this.#filling;
  }

  /** One that fails holds up none of the others, and is left to the outbox. */
  #askAll(
    places: readonly Place[],
    isDue: (entry: Entry) => boolean,
    wants?: Partial<Wants>,
  ): Promise<void> {
    return inBatches(places.map(nameOf), ASKED_AT_ONCE, async (name) => {
      const entry = this.#entries.get(name);
      if (!entry || !isDue(entry)) return;
      await this.#ask(entry, { ...this.#wantsOf(entry), ...wants }, false).catch((error) => {
        this.#platform.report(error);
        this.#heard.set(name, undefined);
        this.#platform.outbox.post(name);
      });
    });
  }

  #wantsOf({ cache }: Entry): Wants {
    return {
      changes: cache !== undefined || this.#isOpen(),
      alerts: this.#isSubscribed(),
    };
  }

  async #ask(entry: Entry, wants: Wants, mayAlert: boolean): Promise<Report | null> {
    const name = nameOf(entry);
    this.#questions.set(name, wants);
    const report = await this.#listen(entry, wants);
    const latest = this.#entries.get(name);
    if (latest && this.#questions.get(name) === wants) {
      this.#questions.delete(name);
      this.#take(latest, report, wants, mayAlert);
    }
    return report;
  }

  #listen(entry: Entry, wants: Wants): Promise<Report | null> {
    const { kind, id, tokens } = entry;
    return this.#platform.listen({ kind, id }, { ...wants, hashes: Object.keys(tokens) });
  }

  #take(entry: Entry, report: Report | null, wants: Wants, mayAlert: boolean): void {
    if (!report) {
      this.#drop(entry);
      return;
    }
    const { summary, isListening } = report;
    const [name, now] = [nameOf(entry), this.#platform.now()];
    const alert = wants.alerts ? alertOf(summary, now) : null;
    const isNew = alert !== null && alert.id !== entry.alert?.id;
    if (isNew && mayAlert && !this.#isSeen(report)) {
      for (const id of this.#subscriptions.ids()) this.#platform.outbox.post(`${name} ${id}`);
    }
    const cache = wants.changes && isListening ? { summary, stamp: this.#stamp } : undefined;
    this.#entries.put({
      ...entry,
      at: summary.kind === 'table' ? summary.view.at : summary.createdAt,
      cache,
      alert: isNew ? { id: alert.id, at: now } : entry.alert,
    });
    if (wants.changes && !cache) this.#heard.set(name, summary);
    else this.#heard.delete(name);
    this.feed.changed();
  }

  #drop(place: Place): void {
    this.#entries.delete(place);
    this.#heard.delete(nameOf(place));
    this.feed.changed();
  }

  #cached({ cache }: Entry): Summary | undefined {
    return cache?.stamp === this.#stamp ? cache.summary : undefined;
  }

  #knows(entry: Entry): boolean {
    return this.#cached(entry) !== undefined || this.#heard.has(nameOf(entry));
  }

  #isSubscribed(): boolean {
    return this.#subscriptions.ids().length > 0;
  }

  #isSeen(report: Report): boolean {
    const { id, now } = this.#platform;
    return report.isSeen || isAnyInView(this.feed.sessions.values(), [id], now());
  }

  #isOpen(): boolean {
    const { id, now } = this.#platform;
    return [...this.feed.sessions.values()].some(
      (session) => session.hashes?.includes(id) && isLooking(session, now()),
    );
  }
}
