import { DurableObject, env, exports, waitUntil } from 'cloudflare:workers';
import { type Deliver, Outbox } from '../core/room/outbox.ts';
import type { Runtime } from '../core/room/ports.ts';
import { type ClassName, settings } from './env.ts';
import { keyedStore } from './keyed-store.ts';
import { logError } from './log.ts';
import { databaseFile, noteFailure } from './supervision.ts';

/** The runtime evicts an object after ten idle seconds. */
const EVICTED_AFTER_MS = 15_000;
/** After an alarm has failed. The runtime's own retries would end after six. */
const ALARM_RETRY_MS = 30_000;

/** The objects that are in memory, by id, the least recently used first. */
const awake = new Map<string, { className: ClassName; id: DurableObjectId; usedAt: number }>();

/** What every kind of object extends. It has the alarm and the outbox, and bounds how many are in memory. */
export abstract class BaseObject extends DurableObject {
  protected readonly runtime: Runtime = {
    version: settings().version,
    now: () => Date.now(),
    later: (delayMs, task) => {
      this.#noteUse();
      setTimeout(task, delayMs);
    },
  };
  #alarmAt: number | null = null;
  /** Storing the next alarm ends the runtime's promise to repeat this one after a crash. */
  #isAlarmHeldBack = false;
  #outbox: Outbox | undefined;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    this.#noteUse();
    void ctx.blockConcurrencyWhile(async () => {
      this.#alarmAt = await ctx.storage.getAlarm();
    });
  }

  override async alarm(): Promise<void> {
    this.#alarmAt = null;
    this.#isAlarmHeldBack = true;
    for (const task of [() => this.onAlarm(), () => this.#flushOutbox()]) {
      try {
        await task();
      } catch (error) {
        this.report(error);
        this.alarmBy(Date.now() + ALARM_RETRY_MS);
      }
    }
    if (this.#isAlarmHeldBack && this.#alarmAt !== null)
      void this.ctx.storage.setAlarm(this.#alarmAt);
    this.#isAlarmHeldBack = false;
  }

  /** Does what is due, and asks for the next alarm. It is tried again if it throws. */
  protected onAlarm(): void | Promise<void> {}

  /** Setting an alarm costs a write, so it only ever moves earlier. Not for use in a constructor. */
  protected alarmBy(at: number): void {
    if (this.#alarmAt !== null && this.#alarmAt <= at) return;
    this.#alarmAt = at;
    if (!this.#isAlarmHeldBack) void this.ctx.storage.setAlarm(at);
  }

  /** An object has one at most, which it opens as it is constructed. */
  protected openOutbox(deliver: Deliver): Outbox {
    this.#outbox = new Outbox(
      {
        ...this.runtime,
        store: keyedStore(this.ctx.storage.kv, 'outbox/'),
        alarmBy: (at) => this.alarmBy(at),
        report: (error) => logError(this.name, error),
      },
      deliver,
    );
    return this.#outbox;
  }

  /** Erases all but the outbox. The runtime holds back every answer until that has gone through. */
  protected erase(): void {
    // An alarm that is running goes too, and would not be repeated.
    this.#isAlarmHeldBack = false;
    void this.ctx.storage.deleteAll().then(() => {
      this.#alarmAt = null;
      this.#outbox?.storeAgain();
    });
  }

  /** Whether there is nothing to keep once the outbox is empty. */
  protected isErased(): boolean {
    return false;
  }

  protected get name(): string {
    return this.ctx.id.name ?? '';
  }

  /** Logs an error, and has the object's database examined. */
  protected report(error: unknown): void {
    logError(this.name, error);
    noteFailure(this.constructor.name as ClassName, this.name);
  }

  /** Leaves memory now, unless it has been needed since it was asked to. */
  async evict(): Promise<void> {
    await this.ctx.storage.sync();
    if (!this.hasSockets() && !awake.has(this.ctx.id.toString())) this.ctx.abort('Evicted');
  }

  protected hasSockets(): boolean {
    return false;
  }

  async #flushOutbox(): Promise<void> {
    if (!this.#outbox || this.#outbox.isEmpty) return;
    await this.#outbox.flush();
    if (this.#outbox.isEmpty && this.isErased()) this.erase();
  }

  #noteUse(): void {
    noteUse(this.constructor.name as ClassName, this.ctx.id);
  }
}

/**
 * False if an object is known never to have been called. workerd makes a file for each object that
 * is, so an id that comes from outside is checked with this first.
 */
export async function mayExist(className: ClassName, id: DurableObjectId): Promise<boolean> {
  if (env.DATA_FOLDER && !awake.has(id.toString())) {
    const url = `https://data/${databaseFile(className, id)}`;
    const { ok, headers } = await env.DATA_FOLDER.fetch(url, { method: 'HEAD' });
    if (!ok) return false;
    // workerd would take it for a new one, and so hide the damage.
    if (headers.get('content-length') === '0') throw new Error('The database is empty');
  }
  noteUse(className, id);
  return true;
}

function noteUse(className: ClassName, id: DurableObjectId): void {
  const { maxIdleObjects } = settings();
  if (maxIdleObjects === Infinity) return;
  const now = Date.now();
  awake.delete(id.toString());
  awake.set(id.toString(), { className, id, usedAt: now });
  for (const [key, oldest] of awake) {
    const isInMemory = now - oldest.usedAt < EVICTED_AFTER_MS;
    if (isInMemory && awake.size <= maxIdleObjects) return;
    awake.delete(key);
    // The call fails when it succeeds, since the object is gone before it can answer.
    if (isInMemory)
      waitUntil(
        exports[oldest.className]
          .get(oldest.id)
          .evict()
          .catch(() => {}),
      );
  }
}
