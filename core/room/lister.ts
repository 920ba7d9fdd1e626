import { LONG_ABSENCE_MS } from '../table/absence.ts';
import type { TableState } from '../table/draft.ts';
import { prospectsOf } from '../table/listing.ts';
import { personOf } from '../table/people.ts';
import type { Command } from '../table/schemas.ts';
import type { Connections } from './connections.ts';
import type { Platform, StoredListing, TableNews } from './ports.ts';
import { heardAt, isLive, LOOKING_SILENCE_MS } from './session.ts';

export const LOBBY_ADDRESS = 'lobby';
/** The least time between two calls to the lobby. */
export const PROMPT_GAP_MS = 250;
/** Lets a move reach its players and spectators first. */
const HEAD_START_MS = 10;
const RETRY_MS = 1000;
/** How finely a program's requests are stored. Each update is a row written. */
const REQUEST_GRAIN_MS = 60_000;

const NOT_SHOWN: StoredListing = { isShown: false, requestedAt: {} };

/** Keeps the lobby told of one table, without ever making the table wait. */
export class Lister {
  /** Read when it is first needed. */
  #stored: StoredListing | undefined;
  /** What the lobby last took. Undefined if that is not known. */
  #told: Omit<TableNews, 'view'> | null | undefined;
  #toldAt = -Infinity;
  /** How long the lobby has asked for moves to be held back. */
  #gapMs = PROMPT_GAP_MS;
  #timerAt = Infinity;
  #telling: Promise<unknown> = Promise.resolve();
  readonly #platform: Platform;
  readonly #connections: Connections;
  readonly #table: () => TableState | null;

  constructor(platform: Platform, connections: Connections, table: () => TableState | null) {
    this.#platform = platform;
    this.#connections = connections;
    this.#table = table;
  }

  /** For after anything that may have changed a table that is listed, or was until now. */
  update(): void {
    const table = this.#table();
    if (!table?.view.listed) {
      this.#tellAfter(0);
      this.#platform.post(LOBBY_ADDRESS);
      if (table) this.#save(NOT_SHOWN);
      return;
    }
    const [news, told] = [this.#review(table), this.#told];
    const isRoutine = news.isLive && told?.isLive && news.isOpen === told.isOpen;
    if ([news, told].some((one) => one?.isOpen || one?.isLive))
      this.#tellAfter(isRoutine ? this.#gapMs : PROMPT_GAP_MS);
  }

  /** A program has no socket to show that it is there, so each of its requests counts for a while. */
  noteRequest(hash: string, command?: Command): void {
    const table = this.#table();
    if (!table?.view.listed) return;
    const { secrets } = table;
    if (hash !== secrets.hostHash && !secrets.seatHashes.includes(hash)) return;
    const person = personOf(secrets, hash);
    const stored = this.#load();
    const { [person]: before = -Infinity, ...others } = stored.requestedAt;
    const now = this.#platform.now();
    if (command?.type === 'leave') this.#save({ ...stored, requestedAt: others });
    else if (now - before < REQUEST_GRAIN_MS || this.#connected().has(person)) return;
    else this.#save({ ...stored, requestedAt: { ...others, [person]: now } });
    this.update();
  }

  /** For the lobby when it asks, which it does to show the table. */
  answer(): TableNews | null {
    const table = this.#table();
    this.#gapMs = PROMPT_GAP_MS;
    this.#told = undefined;
    return table?.view.listed ? this.#withView(table) : null;
  }

  /** Tells the lobby anything new. Calls take turns, so that an old one cannot undo an unlisting. */
  tell(): Promise<void> {
    const told = this.#telling.then(() => this.#tellNow());
    this.#telling = told.catch(() => {});
    return told;
  }

  async #tellNow(): Promise<void> {
    const table = this.#table();
    const news = table?.view.listed ? this.#review(table) : null;
    if (JSON.stringify(news) === JSON.stringify(this.#told)) return;
    this.#told = undefined;
    this.#toldAt = this.#platform.now();
    this.#gapMs = await this.#platform.lobby.tell(table && news && this.#withView(table, news));
    this.#told = news;
  }

  #tellAfter(gapMs: number): void {
    const now = this.#platform.now();
    const at = Math.max(now + HEAD_START_MS, Math.min(now, this.#toldAt) + gapMs);
    if (at >= this.#timerAt) return;
    this.#timerAt = at;
    this.#platform.later(at - now, () => {
      if (this.#timerAt !== at) return;
      this.#timerAt = Infinity;
      this.tell()
        .catch((error) => {
          this.#platform.report(error);
          this.#platform.post(LOBBY_ADDRESS, RETRY_MS);
        })
        .catch(this.#platform.report);
    });
  }

  #withView(table: TableState, news = this.#review(table)): TableNews {
    return { ...news, view: JSON.stringify(table.view) };
  }

  /** How the table stands. Entering or leaving the lobby must not be lost, so it goes in the outbox. */
  #review(table: TableState): Omit<TableNews, 'view'> {
    const { game, seq, at, status } = table.view;
    const now = this.#platform.now();
    const connected = this.#connected();
    const stored = this.#load();
    // Whoever has a socket is gone as soon as it closes.
    const requests = Object.entries(stored.requestedAt).filter(
      ([person, at]) => !connected.has(person) && now - at < LONG_ABSENCE_MS,
    );
    const requestedAt = Object.fromEntries(requests);
    const { openUntil, liveUntil, isAnyoneAway } = prospectsOf(
      table,
      now,
      (person) => connected.get(person) ?? (requestedAt[person] ?? -Infinity) + LONG_ABSENCE_MS,
    );
    const ends = [openUntil, liveUntil].filter((until) => until > now);
    const isShown = ends.length > 0;
    if (isShown !== stored.isShown) this.#platform.post(LOBBY_ADDRESS);
    if (isShown !== stored.isShown || requests.length < Object.keys(stored.requestedAt).length)
      this.#save({ isShown, requestedAt });
    if (Math.min(...ends) < Infinity) this.#platform.alarmBy(Math.min(...ends));
    return {
      game,
      seq,
      at,
      isOpen: openUntil > now,
      isLive: liveUntil > now,
      isOver: status === 'finished',
      isAnyoneAway,
      watching: this.#connections.watching(),
    };
  }

  /** By person with a socket, until when it shows that they are there. */
  #connected(): Map<string, number> {
    const now = this.#platform.now();
    const people = new Map<string, number>();
    for (const session of this.#connections.sessions.values()) {
      // A tab in the background may go minutes without a ping.
      const isSound = session.hiddenAt < Infinity || isLive(session, now);
      const until = isSound ? Infinity : heardAt(session) + LOOKING_SILENCE_MS;
      for (const person of session.role.people)
        people.set(person, Math.max(until, people.get(person) ?? 0));
    }
    return people;
  }

  #load(): StoredListing {
    this.#stored ??= this.#platform.lobby.load() ?? NOT_SHOWN;
    return this.#stored;
  }

  #save(listing: StoredListing): void {
    this.#platform.lobby.save(listing);
    this.#stored = listing;
  }
}
