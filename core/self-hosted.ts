import type { Outage } from './table/due.ts';

/** What `tableside serve` tells the Worker. On Cloudflare there is nothing to configure. */
export interface SelfHosted {
  readonly outages: readonly Outage[];
  /** Multiplies every rate. */
  readonly limitScale: number;
  /** The address that people use, where a proxy hides it. */
  readonly origin?: string;
}
