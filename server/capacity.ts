const USUAL_OPEN_FILES = 65_536;
/** A room of 300 devices, each with a browser's six connections and a socket. */
const CONNECTIONS_PER_ADDRESS = 2500;
/** Enough to keep workerd busy, and few enough that nobody else waits long behind them. */
const JOBS_PER_ADDRESS = 8;
const MAX_UPSTREAM = 32;
/** Several times what waking a table takes, so that play goes on meanwhile. */
const MIN_ALARM_GAP_MS = 10;

export interface Shares {
  readonly inAll: number;
  readonly perAddress: number;
}

export interface Capacity {
  /** Of any kind, WebSockets included. */
  readonly connections: Shares;
  readonly sockets: Shares;
  /** One for each object that has sockets. */
  readonly multiplexers: number;
  readonly maxIdleObjects: number;
  /** The time between two overdue alarms, each of which brings an object into memory. */
  readonly alarmGapMs: number;
  /** Connections to workerd for plain requests, and as many again for upgrades. */
  readonly upstream: number;
  /** Requests and frames from one address that workerd may have in hand at once. */
  readonly jobsPerAddress: number;
  /** Connections from one address whose HTTP is parsed in one turn of the event loop. */
  readonly readsPerAddress: number;
}

/**
 * What is let in, so that neither the proxy nor workerd runs out of file descriptors. A connection
 * takes one of the proxy's. An object in memory takes three of workerd's, and its multiplexer one
 * on each side.
 */
export function capacityFor(limitScale: number): Capacity {
  const report: { userLimits?: { open_files: { soft: number | 'unlimited' } } } =
    process.report.getReport();
  const openFiles = Number(report.userLimits?.open_files.soft) || USUAL_OPEN_FILES;
  const share = (part: number): number => Math.floor(openFiles * part);
  // However small the machine, one address never holds over half of anything.
  return {
    connections: {
      inAll: share(0.6),
      perAddress: Math.min(CONNECTIONS_PER_ADDRESS, share(0.3)) * limitScale,
    },
    sockets: { inAll: share(0.5), perAddress: share(0.075) * limitScale },
    multiplexers: share(0.15),
    maxIdleObjects: share(0.06),
    alarmGapMs: Math.max(MIN_ALARM_GAP_MS, Math.ceil(1000 / share(0.06))),
    upstream: Math.min(MAX_UPSTREAM, share(0.03)),
    jobsPerAddress: JOBS_PER_ADDRESS * limitScale,
    readsPerAddress: limitScale,
  };
}
