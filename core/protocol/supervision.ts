// `tableside serve` calls the Worker twice a second, on a port of its own. The Worker takes any
// longer gap for an outage. It has to notice by itself, since after a suspension an alarm can ring
// before anything else runs.
import type { Uptime } from '../table/uptime.ts';

export const BEAT_EVERY_MS = 500;
const MAX_GAP_MS = 1500;
/** A clock that is being kept in step may slip back by this much. */
const CLOCK_SLACK_MS = 100;

export interface Heartbeat extends Uptime {
  /** The latest time at which the service was known to be up. */
  readonly at: number;
}

/** What the supervisor tells the Worker. */
export interface Beat {
  /** Whether the disk takes writes. If not, the service counts as down. */
  readonly canStore: boolean;
  readonly damagedFiles: number;
  /** In Prometheus's text format. */
  readonly metrics: string;
}

export interface BeatAnswer {
  readonly heartbeat: Heartbeat;
  /** Of the objects that have failed since the last beat: each one's file in the data folder, and its name. */
  readonly failed: readonly (readonly [file: string, name: string])[];
}

/** Counts all the time since a heartbeat as an outage. It is negative if the clock was set back. */
export function afterOutage({ log, downMs, at }: Heartbeat, now: number): Heartbeat {
  return { log, downMs: downMs + now - at, upSince: now, at: now };
}

/** The same if the next beat is overdue. */
export function withAnyGap(last: Heartbeat, now: number): Heartbeat {
  const isOnTime = now >= last.at - CLOCK_SLACK_MS && now <= last.at + MAX_GAP_MS;
  return isOnTime ? last : afterOutage(last, now);
}
