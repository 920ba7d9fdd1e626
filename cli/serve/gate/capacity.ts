import { SOCKETS_PER_ADDRESS } from '../../../core/limits.ts';

const USUAL_OPEN_FILES = 65_536;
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
 * takes up to two of the gate's, and a trunk five of workerd's, with its object's database.
 */
export function capacityFor(limitScale: number): Capacity {
  const report: { userLimits?: { open_files: { soft: number | 'unlimited' } } } =
    process.report.getReport();
  const openFiles = Number(report.userLimits?.open_files.soft) || USUAL_OPEN_FILES;
  const quota = (share: number, perAddress: number): Quota => {
    const inAll = Math.floor(openFiles * share);
    // However small the machine, one address never takes all of it, unless a benchmark asks to.
    return { inAll, perAddress: Math.min(perAddress, Math.floor(inAll / 2)) * limitScale };
  };
  return {
    connections: quota(0.45, 2 * SOCKETS_PER_ADDRESS),
    sockets: quota(0.4, SOCKETS_PER_ADDRESS),
    trunks: Math.floor(openFiles * 0.15),
    jobsPerAddress: JOBS_PER_ADDRESS * limitScale,
  };
}
