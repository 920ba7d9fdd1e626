// What the Worker knows of its host's outages and disk. Self-hosted there is one isolate, which the
// supervisor keeps told. Cloudflare says only when it last deployed; `UptimeObject` finds the rest.
import { env, exports } from 'cloudflare:workers';
import { storageKey } from '../core/protocol/storage-key.ts';
import {
  afterOutage,
  type Beat,
  type BeatAnswer,
  type Heartbeat,
  withAnyGap,
} from '../core/protocol/supervision.ts';
import { NO_OUTAGES, type Uptime } from '../core/table/uptime.ts';
import type { ClassName } from './env.ts';

const SINCE_DEPLOYMENT: Uptime = {
  ...NO_OUTAGES,
  upSince: Date.parse(env.VERSION?.timestamp ?? '') || 0,
};

let heartbeat: Heartbeat | null = env.HEARTBEAT ? JSON.parse(env.HEARTBEAT) : null;
let beat: Beat | null = null;
const failed = new Map<string, string>();

export function isSupervised(): boolean {
  return heartbeat !== null;
}

export function uptime(): Uptime {
  if (!heartbeat) return SINCE_DEPLOYMENT;
  heartbeat = withAnyGap(heartbeat, Date.now());
  const { log, downMs, upSince } = heartbeat;
  return { log, downMs, upSince };
}

export function takeBeat(next: Beat): BeatAnswer {
  if (!heartbeat) throw new Error('There is no supervisor');
  const now = Date.now();
  const wasStoring = next.canStore && beat?.canStore !== false;
  heartbeat = wasStoring ? { ...withAnyGap(heartbeat, now), at: now } : afterOutage(heartbeat, now);
  beat = next;
  const answer = { heartbeat, failed: [...failed] };
  failed.clear();
  return answer;
}

/** Null on Cloudflare. */
export function latestBeat(): Beat | null {
  return beat;
}

/** Within the data folder. */
export function databaseFile(className: ClassName, id: DurableObjectId): string {
  return `${storageKey(className)}/${id}.sqlite`;
}

/** Has the supervisor examine an object's database. */
export function noteFailure(className: ClassName, name: string): void {
  if (beat) failed.set(databaseFile(className, exports[className].idFromName(name)), name);
}
