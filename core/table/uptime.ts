/** A host's account of its outages. A table keeps the one that it last saw, and compares. */
export interface Uptime {
  /** Names the account. Two that differ say nothing of the time between them. */
  readonly log: string;
  /** All its outages together. A step of the clock counts as one, of that length and sign. */
  readonly downMs: number;
  /** When the latest ended. */
  readonly upSince: number;
}

/** A stretch of time in which a heartbeat was missing, on a host that cannot tell each table at once. */
export interface Gap {
  readonly from: number;
  readonly to: number;
}

/** That heartbeat is due every five minutes, and may be late. */
export const UNNOTICED_GAP_MS = 7 * 60_000;

export const NO_OUTAGES: Uptime = { log: '', downMs: 0, upSince: 0 };

export function isSameUptime(one: Uptime, other: Uptime): boolean {
  return one.upSince === other.upSince && one.downMs === other.downMs && one.log === other.log;
}
