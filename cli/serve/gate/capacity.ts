import { SOCKETS_PER_ADDRESS } from '../../../core/limits.ts';

const USUAL_OPEN_FILES = 65_536;
const CONNECTIONS_PER_ADDRESS = 1000;
/** Enough to keep workerd busy, and few enough that nobody else waits long behind them. */
const JOBS_PER_ADDRESS = 8;

export interface Quota {
  readonly inAll: number;
  readonly perAddress: number;
}

export interface Capacity {
  /** Of any kind, WebSockets included. */
  readonly connections: Quota;
  readonly sockets: Quota;
  readonly trunks: number;
  /** Requests and frames from one address that workerd may have in hand at once. */
  readonly jobsPerAddress: number;
}

/**
 * What the gate lets in, so that neither it nor workerd runs out of file descriptors. A connection
 * takes one of the gate's. A relay's trunk takes one too, and five of workerd's with its database.
 */
export function capacityFor(limitScale: number): Capacity {
  const report: { userLimits?: { open_files: { soft: number | 'unlimited' } } } =
    process.report.getReport();
  const openFiles = Number(report.userLimits?.open_files.soft) || USUAL_OPEN_FILES;
  const share = (part: number): number => Math.floor(openFiles * part);
  const trunks = share(0.15);
  // However small the machine, one address never holds over half of anything, relays included.
  const sockets = Math.min(SOCKETS_PER_ADDRESS, Math.floor(trunks / 2));
  return {
    connections: {
      inAll: share(0.6),
      perAddress: Math.min(CONNECTIONS_PER_ADDRESS, share(0.3)) * limitScale,
    },
    sockets: { inAll: share(0.5), perAddress: sockets * limitScale },
    trunks,
    jobsPerAddress: JOBS_PER_ADDRESS * limitScale,
  };
}
