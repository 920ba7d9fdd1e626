import { isRefused, type Refused } from '../refusal.ts';
import type { Region } from '../regions.ts';
import { REQUEST_KEEPS_AWAKE_MS } from '../room/attendance.ts';
import type { Rate } from '../room/token-bucket.ts';
import type { TableOrder } from '../room/tournament-link.ts';
import type { Report } from '../table/report.ts';
import { hashToken } from '../table/secrets.ts';
import type { Uptime } from '../table/uptime.ts';
import { decide } from './decide.ts';
import { carryOver, enter } from './entrants.ts';
import { orderFor, regionFor, tablesAffected } from './orders.ts';
import { loadTournament, storeTournament, type TournamentStore } from './persistence.ts';
import { publicView, roleOf, throwsOf } from './reading.ts';
import { refuse } from './refusals.ts';
import { afterOutage, nextTask, reschedule, startRound, type Task, takeReport } from './rounds.ts';
import type { Entry, TournamentCommand } from './schemas.ts';
import {
  isEntryOpen,
  pairingAt,
  type Roster,
  type State,
  tablesOf,
  type World,
  withHead,
  withRound,
} from './state.ts';
import type { FetchedTournament, Settings } from './view.ts';
import { Wall, type WallPlatform } from './wall.ts';

export interface DirectorPlatform extends WallPlatform, World {
  readonly store: TournamentStore;
  uptime(): Uptime;
  /** Has the outbox deliver to `table/<id>`, or to `code/<code>/<tournament>`, which frees a code. */
  post(address: string): void;
  /** Has a table be as the order says, or with null be deleted. */
  order(table: string, order: TableOrder | null, region?: Region): Promise<unknown>;
  /** Follows each stored change, and deletion. */
  changed(): void;
}

export interface Creation {
  readonly id: string;
  readonly token: string;
  readonly invite: string;
  readonly code: string;
  readonly region: Region;
  readonly settings: Settings;
  /** Of the tournament that this one follows. */
  readonly roster?: Roster;
}

/**
 * One tournament in operation. As at a table, everything comes through here: settle what is due,
 * decide, store, and only then tell anyone.
 */
export class Director {
  readonly wall: Wall;
  #state: State | null;
  #requestedAt = -Infinity;
  /** The tables of a round that is not open yet, which have still to be ordered. */
  #unmade: Set<string>;
  readonly #platform: DirectorPlatform;

  constructor(platform: DirectorPlatform, rate: Rate) {
    this.#platform = platform;
    this.#state = loadTournament(platform.store);
    this.#unmade = new Set(this.isOpening ? tablesOf(this.#state?.rounds.at(-1)) : []);
    this.wall = new Wall(
      platform,
      rate,
      () => this.#state,
      () => this.#schedule(),
    );
  }

  /** As it was last stored. */
  get state(): State | null {
    return this.#state;
  }

  /** Whether a round's tables are being made. */
  get isOpening(): boolean {
    return this.#state?.rounds.at(-1)?.isOpen === false && !this.#state.head.isFinished;
  }

  create({ token, settings, roster, ...given }: Creation): State | Refused {
    if (this.#state) throw new Error('The tournament exists');
    const empty: State = {
      head: {
        ...given,
        ...settings,
        organiserHash: hashToken(token),
        createdAt: this.#platform.now(),
        isFinished: false,
        locked: false,
        paused: false,
        nextRoundAt: null,
        endsAt: null,
        next: null,
      },
      roster: { entrants: [], hashes: [], regions: [] },
      rounds: [],
    };
    const state = roster ? carryOver(empty, roster) : empty;
    if (!isRefused(state)) this.#commit(state);
    return state;
  }

  view(token: string | null): FetchedTournament | Refused {
    return this.#request((state) => ({
      ...publicView(state),
      now: this.#platform.now(),
      throws: throwsOf(state),
      ...(token !== null && { you: roleOf(state, [hashToken(token)]) }),
    }));
  }

  enter(token: string, entry: Entry, region: Region): { readonly entrant: number } | Refused {
    return this.#request((state) => {
      const hash = hashToken(token);
      const entered = enter(state, { hash, region }, entry);
      if (isRefused(entered)) return entered;
      this.#commit(entered);
      return { entrant: entered.roster.hashes.indexOf(hash) };
    });
  }

  command(token: string, command: TournamentCommand): { readonly entrant?: number } | Refused {
    return this.#request((state) => {
      const decided = decide(state, hashToken(token), command, this.#platform);
      if (isRefused(decided)) return decided;
      if (command.type === 'delete') this.#erase(state);
      else this.#commit(decided);
      return command.type === 'add-bot' ? { entrant: state.roster.entrants.length } : {};
    });
  }

  /** What the operator may do to any tournament. */
  delete(): object {
    return this.#request((state) => {
      this.#erase(state);
      return {};
    });
  }

  /** What a code gives whoever has typed it. */
  invitation(code: string): { readonly id: string; readonly invite: string } | Refused {
    const state = this.#state;
    if (state?.head.code !== code || !isEntryOpen(state)) return refuse('no-code');
    return { id: state.head.id, invite: state.head.invite };
  }

  /** For the organiser's next tournament. */
  roster(token: string): Roster | Refused {
    return this.#request(({ head, roster }) =>
      head.organiserHash === hashToken(token) ? roster : refuse('not-organiser'),
    );
  }

  leadOnTo(next: string): void {
    if (this.#state) this.#commit(withHead(this.#state, { next }));
  }

  /** Null is from a table that was deleted. It throws unless the report is stored. */
  takeReport(table: string, report: Report | null): void {
    if (!this.#state) return;
    this.#commit(takeReport(this.#state, table, report));
    this.wall.show(table, report);
  }

  /** What the outbox delivers to a table. A round opens once all its tables have been tried. */
  async orderTable(table: string): Promise<void> {
    const state = this.#state;
    const pairing = state && pairingAt(state, table);
    try {
      await (pairing
        ? this.#platform.order(table, orderFor(state, pairing), regionFor(state, pairing))
        : this.#platform.order(table, null));
    } finally {
      this.#unmade.delete(table);
      this.#openRound();
    }
  }

  /** Throws if a task could not be stored, so that it is tried again. */
  alarm(): void {
    void this.wall.fetchBoards();
    // After a crash, some of these may have left the outbox already.
    for (const table of this.#unmade) this.#platform.post(`table/${table}`);
    this.#openRound();
    this.#settle();
  }

  #request<Answer>(act: (state: State) => Answer): Answer | Refused {
    this.#requestedAt = this.#platform.now();
    try {
      this.#settle();
    } catch (error) {
      // A task that fails must not take the request with it: one can always read or delete.
      this.#platform.report(error);
    }
    return this.#state ? act(this.#state) : refuse('no-tournament');
  }

  #openRound(): void {
    const state = this.#state;
    if (state && this.isOpening && this.#unmade.size === 0)
      this.#commit(withRound(state, state.rounds.length, () => ({ isOpen: true })));
  }

  #settle(): void {
    if (this.#state) this.#commit(afterOutage(this.#state, this.#platform.uptime().upSince));
    const state = this.#state;
    const task = this.#nextTask();
    if (!state || !task || task.at > this.#platform.now()) this.#schedule();
    else if (task.kind === 'expire') this.#erase(state);
    else if (task.kind === 'end') this.#commit(withHead(state, { isFinished: true }));
    else this.#commit(startRound(state, this.#platform));
  }

  #schedule(): void {
    const task = this.#nextTask();
    if (task) this.#platform.alarmBy(task.at);
  }

  #nextTask(): Task | null {
    const isAttended =
      this.wall.feed.sessions.size > 0 ||
      this.#platform.now() - this.#requestedAt < REQUEST_KEEPS_AWAKE_MS;
    return this.#state && nextTask(this.#state, isAttended);
  }

  #commit(decided: State): void {
    const before = this.#state;
    if (decided === before) return;
    const state = reschedule(decided, this.#platform.now());
    const tables = before ? tablesAffected(before, state) : [];
    for (const table of tables) this.#platform.post(`table/${table}`);
    if (state.head.isFinished && !before?.head.isFinished) this.#freeCode(state);
    storeTournament(this.#platform.store, before, state);
    this.#state = state;
    if (before && state.rounds.length > before.rounds.length) this.#unmade = new Set(tables);
    this.#schedule();
    this.wall.feed.changed();
    this.#platform.changed();
  }

  #erase(state: State): void {
    for (const table of state.rounds.flatMap(tablesOf)) this.#platform.post(`table/${table}`);
    this.#freeCode(state);
    this.#platform.store.erase();
    this.#state = null;
    this.wall.feed.closeAll();
    this.#platform.changed();
  }

  #freeCode({ head }: State): void {
    this.#platform.post(`code/${head.code}/${head.id}`);
  }
}
