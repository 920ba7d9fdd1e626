import type { Outage } from './table/due.ts';

/** What `tableside serve` tells the Worker. On Cloudflare there is nothing to configure. */
export interface SelfHosted {
  /** Signs table ids. */
  readonly idKey: string;
  readonly outages: readonly Outage[];
  /** How many sockets the process has file descriptors for. */
  readonly maxSockets: number;
  /** Multiplies every rate, and the sockets that one address may hold. */
  readonly limitScale: number;
  /** The address that people use, where a proxy hides it. */
  readonly origin?: string;
  /** The header in which the operator's proxy names the client. */
  readonly proxyHeader?: string;
}
