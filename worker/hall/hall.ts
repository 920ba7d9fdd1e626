import { DurableObject } from 'cloudflare:workers';
import type { Env } from '../env.ts';
import { logError } from '../log.ts';
import { Alarm } from '../objects/alarm.ts';
import { ALARM_RETRY_MS, HostedTable, type Question } from '../objects/hosted-table.ts';
import { storeOn } from '../objects/store.ts';
import { Timers } from '../objects/timers.ts';
import { acceptTrunk } from '../objects/trunk.ts';
import type { Reply } from '../reply.ts';
import { Agenda } from './agenda.ts';
import { sharedShelves } from './shared-shelf.ts';

/** How long a table that nobody uses stays in memory, at least. An object stays as long. */
export const IDLE_MS = 10_000;
/** A few milliseconds' work. Moves are handled before the alarm rings for the next ones. */
export const WOKEN_AT_ONCE = 16;

/** A table that is in memory. */
interface Resident {
  readonly table: HostedTable;
  usedAt: number;
  timers: number;
  /** The earliest time that it has put on the agenda since it was last woken. */
  alarmAt: number;
}

/**
 * Every table of a self-hosted server. workerd runs all objects on one thread and waits there for
 * each write to reach the disk. With one database, moves that arrive together share that wait.
 */
export class HallObject extends DurableObject<Env> {
  readonly #residents = new Map<string, Resident>();
  readonly #shelfOf = sharedShelves(this.ctx.storage);
  readonly #agenda = new Agenda(this.ctx.storage.sql);
  readonly #alarm = new Alarm(this.ctx);
  readonly #timers = new Timers(1);
  #sweptAt = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // The runtime drops an alarm that keeps failing, as it does on a full disk.
    void ctx.blockConcurrencyWhile(async () => this.#setAlarm());
  }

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

  override alarm(): void {
    this.#alarm.noteRinging();
    for (const id of this.#agenda.takeDue(Date.now(), WOKEN_AT_ONCE)) {
      try {
        const resident = this.#wake(id);
        resident.alarmAt = Infinity;
        resident.table.alarm();
      } catch (error) {
        // A table that cannot be read must not keep the others' deadlines waiting.
        logError(id, error);
        this.#agenda.note(id, Date.now() + ALARM_RETRY_MS);
      }
    }
    this.#setAlarm();
  }

  #setAlarm(): void {
    const at = this.#agenda.nextAt();
    if (at !== null) this.#alarm.ringBy(at);
  }

  #wake(id: string): Resident {
    const now = Date.now();
    if (Math.abs(now - this.#sweptAt) >= IDLE_MS) this.#sweep(now);
    const resident = this.#residents.get(id) ?? this.#load(id);
    resident.usedAt = now;
    return resident;
  }

  /** Lets go only of tables that nothing can reach any more, so that none is ever there twice. */
  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [id, { table, timers, usedAt }] of this.#residents) {
      const isHeld = timers > 0 || table.room.audience.guests.size > 0;
      if (!isHeld && now - usedAt >= IDLE_MS) this.#residents.delete(id);
    }
  }

  #load(id: string): Resident {
    const { storage } = this.ctx;
    const shelf = this.#shelfOf(id);
    const clear = (): void => {
      shelf.clear();
      this.#agenda.forget(id);
    };
    const table = new HostedTable(
      id,
      {
        store: storeOn({ ...shelf, clear }, storage),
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
          if (resident.alarmAt <= at) return;
          this.#agenda.note(id, at);
          this.#alarm.ringBy(at);
          resident.alarmAt = at;
        },
      },
      this.env,
    );
    const resident: Resident = { table, usedAt: 0, timers: 0, alarmAt: Infinity };
    this.#residents.set(id, resident);
    return resident;
  }
}
