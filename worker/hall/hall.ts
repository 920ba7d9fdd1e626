import { DurableObject } from 'cloudflare:workers';
import type { Env } from '../env.ts';
import { logError } from '../log.ts';
import { ALARM_RETRY_MS, HostedTable, type Question } from '../objects/hosted-table.ts';
import { storeOn } from '../objects/store.ts';
import { Timers } from '../objects/timers.ts';
import { acceptTrunk } from '../objects/trunk.ts';
import type { Reply } from '../reply.ts';
import { Agenda } from './agenda.ts';
import { sharedShelves } from './shared-shelf.ts';

/** How long a table that nobody uses stays in memory. An object of its own would stay as long. */
export const IDLE_MS = 10_000;
export const SWEEP_EVERY_MS = 1000;
/** The runtime's alarm will not do: after a full disk it stays silent for minutes. */
const READ_AGENDA_EVERY_MS = 250;
/** A few milliseconds' work, after which moves get their turn. */
export const WOKEN_AT_ONCE = 16;
const TIMER_GRAIN_MS = 1;

/** A table that is in memory. */
interface Resident {
  readonly table: HostedTable;
  usedAt: number;
  timers: number;
  /** It is on the agenda for this time or earlier. Knowing that saves a statement on most moves. */
  notedAt: number;
}

/**
 * Every table of a self-hosted server. workerd runs all objects on one thread and waits there for
 * each write to reach the disk. With one database, moves that arrive together share that wait.
 */
export class HallObject extends DurableObject<Env> {
  readonly #residents = new Map<string, Resident>();
  readonly #agenda = new Agenda(this.ctx.storage.sql);
  readonly #shelfOf = sharedShelves(this.ctx.storage, this.#agenda);
  readonly #timers = new Timers(TIMER_GRAIN_MS);

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    setInterval(() => this.#wakeDue(), READ_AGENDA_EVERY_MS);
    setInterval(() => this.#sweep(), SWEEP_EVERY_MS);
  }

  /** Any call starts the hall, and with it the clocks. This one asks nothing more. */
  start(): void {}

  ask(id: string, question: Question): Reply {
    return this.#wake(id).table.answer(question);
  }

  override fetch(request: Request): Response {
    const { searchParams } = new URL(request.url);
    const id = searchParams.get('table') ?? '';
    return (
      this.#wake(id).table.divert(searchParams) ??
      acceptTrunk(this.ctx.id, id, (wanted) => this.#wake(wanted).table.room)
    );
  }

  #wakeDue(): void {
    const due = this.#agenda.takeDue(Date.now(), WOKEN_AT_ONCE);
    for (const id of due) {
      try {
        const resident = this.#wake(id);
        resident.notedAt = Infinity;
        resident.table.alarm();
      } catch (error) {
        // A table that cannot be read must not keep the others' deadlines waiting.
        logError(id, error);
        this.#agenda.note(id, Date.now() + ALARM_RETRY_MS);
      }
    }
    if (due.length === WOKEN_AT_ONCE) setTimeout(() => this.#wakeDue(), 1);
  }

  #wake(id: string): Resident {
    const resident = this.#residents.get(id) ?? this.#load(id);
    resident.usedAt = Date.now();
    return resident;
  }

  /** Lets go only of tables that nothing can reach any more, so that none is ever there twice. */
  #sweep(): void {
    const now = Date.now();
    for (const [id, { table, timers, usedAt }] of this.#residents) {
      const isHeld = timers > 0 || table.room.audience.guests.size > 0;
      if (!isHeld && now - usedAt >= IDLE_MS) this.#residents.delete(id);
    }
  }

  #load(id: string): Resident {
    const { storage } = this.ctx;
    const table = new HostedTable(
      id,
      {
        store: storeOn(this.#shelfOf(id), storage),
        kv: storage.kv,
        now: () => Date.now(),
        later: (delayMs, task) => {
          resident.timers++;
          this.#timers.set(delayMs, () => {
            resident.timers--;
            task();
          });
        },
        alarmBy: (at) => {
          if (resident.notedAt <= at) return;
          this.#agenda.note(id, at);
          resident.notedAt = at;
        },
      },
      this.env,
    );
    const resident: Resident = { table, usedAt: 0, timers: 0, notedAt: Infinity };
    this.#residents.set(id, resident);
    return resident;
  }
}
