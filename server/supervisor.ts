import { statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterOutage, BEAT_EVERY_MS, type Heartbeat } from '../core/protocol/supervision.ts';
import { prepareAlarms } from './data-folder/alarms.ts';
import { clearRebuilt, DamagedFiles } from './data-folder/damage.ts';
import { foldLogs } from './data-folder/databases.ts';
import { whyNotWritable } from './data-folder/files.ts';
import { readHeartbeat, saveHeartbeat } from './data-folder/heartbeat.ts';
import { exposition, type Metric } from './metrics.ts';
import { diskFailure } from './server-error.ts';
import { sendBeat } from './workerd/beat.ts';
import { startWorkerd } from './workerd/process.ts';

/** Ctrl-C can reach workerd before us, and is given this long to arrive. */
const FIRST_RETRY_MS = 50;
const MAX_RETRY_MS = 5000;
/** After a step of the clock, or a suspension, workerd's timers are wrong and its alarms pile up. */
const MAX_CLOCK_STEP_MS = 1000;
const MAX_SUSPENSION_MS = 10_000;

export interface SupervisorOptions {
  readonly folder: string;
  /** The folder of each class of object. */
  readonly classFolders: readonly string[];
  readonly operatorKey: string;
  /** The time between two overdue alarms. */
  readonly alarmGapMs: number;
  metrics(): readonly Metric[];
}

/** Keeps workerd running on a data folder, and keeps it told of how that folder stands. */
export class Supervisor {
  #port = Promise.withResolvers<number>();
  #heartbeat: Heartbeat;
  #restarts = 0;
  /** Why the disk refuses writes, while it does. */
  #refusal: string | null = null;
  readonly #damaged = new DamagedFiles();
  readonly #options: SupervisorOptions;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.#heartbeat = readHeartbeat(options.folder);
  }

  /** workerd's port on loopback. While it is being started, this waits. */
  port(): Promise<number> {
    return this.#port.promise;
  }

  /** Resolves once it has been stopped and the files are whole. Rejects only if the first start fails. */
  async run(stop: AbortSignal, onReady: () => void): Promise<void> {
    const { classFolders } = this.#options;
    const scan = async (): Promise<void> => {
      // Whoever has been waiting for the server comes first.
      await rest(BEAT_EVERY_MS, stop);
      for (const classFolder of classFolders) await this.#damaged.scan(classFolder, stop);
    };
    let reason = await this.#runWorkerd(stop, () => {
      onReady();
      scan().catch(console.error);
    });
    for (let retryMs = FIRST_RETRY_MS; await rest(retryMs, stop); this.#restarts++) {
      console.error(`workerd is being started again. ${reason}`);
      const startedAt = performance.now();
      reason = await this.#runWorkerd(stop).catch(({ message }) => message);
      const hasLasted = performance.now() - startedAt > MAX_RETRY_MS;
      retryMs = hasLasted ? FIRST_RETRY_MS : Math.min(2 * retryMs, MAX_RETRY_MS);
    }
    for (const classFolder of classFolders) foldLogs(classFolder);
  }

  /** One life of workerd. Resolves to why it ended. */
  async #runWorkerd(stop: AbortSignal, onReady?: () => void): Promise<string> {
    const { folder, operatorKey } = this.#options;
    this.#prepareFolder();
    this.#heartbeat = afterOutage(this.#heartbeat, Date.now());
    const env = { OPERATOR_KEY: operatorKey, HEARTBEAT: JSON.stringify(this.#heartbeat) };
    await using workerd = startWorkerd(folder, env);
    const [http, supervision] = [await workerd.port('http'), await workerd.port('supervision')];
    await this.#beat(supervision);
    this.#port.resolve(http);
    try {
      onReady?.();
      return await this.#keepBeating(supervision, AbortSignal.any([stop, workerd.ended]));
    } finally {
      this.#port = Promise.withResolvers();
    }
  }

  #prepareFolder(): void {
    this.#damaged.needsRestart = false;
    for (const classFolder of this.#options.classFolders) {
      try {
        clearRebuilt(classFolder);
        prepareAlarms(classFolder, this.#options.alarmGapMs);
      } catch (error) {
        // Even on a full disk, the server starts, so that health and pages can say what is wrong.
        console.error(`Cannot prepare ${classFolder}: ${diskFailure(error)}.`);
      }
    }
  }

  async #keepBeating(port: number, ended: AbortSignal): Promise<string> {
    const clockOffset = (): number => Date.now() - performance.now();
    let offset = clockOffset();
    for (let restedAt = performance.now(); await rest(BEAT_EVERY_MS, ended);) {
      const stepMs = clockOffset() - offset;
      offset += stepMs;
      if (Math.abs(stepMs) > MAX_CLOCK_STEP_MS) return 'The machine slept, or its clock was set.';
      if (performance.now() - restedAt > MAX_SUSPENSION_MS) return 'The server was suspended.';
      try {
        await this.#beat(port);
      } catch (error) {
        return `A check failed: ${(error as Error).message}.`;
      }
      if (this.#damaged.needsRestart) return 'A database needs to be made again.';
      restedAt = performance.now();
    }
    return String(ended.reason);
  }

  async #beat(port: number): Promise<void> {
    const { folder, operatorKey } = this.#options;
    const refusal = await whyNotWritable(folder);
    if (refusal !== this.#refusal) {
      console.error(
        refusal
          ? `Cannot write to ${folder}: ${refusal}. Clocks wait until that is mended.`
          : `${folder} takes writes again.`,
      );
    }
    this.#refusal = refusal;
    const damagedFiles = this.#damaged.count();
    const metrics = exposition([...this.#options.metrics(), ...this.#metrics(damagedFiles)]);
    const answer = await sendBeat(port, operatorKey, { canStore: !refusal, damagedFiles, metrics });
    this.#heartbeat = answer.heartbeat;
    await saveHeartbeat(folder, answer.heartbeat);
    for (const [file, name] of answer.failed) this.#damaged.examine(join(folder, file), name);
  }

  #metrics(damagedFiles: number): Metric[] {
    const { bavail, bsize } = statfsSync(this.#options.folder);
    const upSince = this.#heartbeat.upSince / 1000;
    return [
      { name: 'can_store', help: '1 while the disk takes writes.', value: Number(!this.#refusal) },
      { name: 'disk_free_bytes', help: "Free on the data folder's disk.", value: bavail * bsize },
      { name: 'damaged_files', help: 'Databases that cannot be used.', value: damagedFiles },
      { name: 'workerd_restarts_total', help: 'Restarts of workerd.', value: this.#restarts },
      { name: 'up_since_seconds', help: 'When the latest outage ended.', value: upSince },
    ];
  }
}

/** Resolves to false if it is cut short. */
function rest(ms: number, signal: AbortSignal): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
