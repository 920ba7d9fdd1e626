import { DurableObject, env, exports, waitUntil } from 'cloudflare:workers';
import type { Runtime } from '../core/room/ports.ts';
import { type ClassName, settings } from './env.ts';
import { databaseFile } from './supervision.ts';

/** The runtime evicts an object after ten idle seconds. */
const EVICTED_AFTER_MS = 15_000;

/** The objects that are in memory, by id, the least recently used first. */
const awake = new Map<string, { className: ClassName; id: DurableObjectId; usedAt: number }>();

/** What every kind of object extends. It keeps those in memory to the number that is allowed. */
export abstract class BaseObject extends DurableObject {
  protected readonly runtime: Runtime = {
    version: settings().version,
    now: () => Date.now(),
    later: (delayMs, task) => {
      this.#noteUse();
      setTimeout(task, delayMs);
    },
  };

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    this.#noteUse();
  }

  /** Leaves memory now, unless it has been needed since it was asked to. */
  async evict(): Promise<void> {
    await this.ctx.storage.sync();
    if (!this.hasSockets() && !awake.has(this.ctx.id.toString())) this.ctx.abort('Evicted');
  }

  protected hasSockets(): boolean {
    return false;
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
