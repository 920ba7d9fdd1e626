/** What `tableside serve` tells the Worker. On Cloudflare there is nothing to configure. */
export interface Settings {
  /** Whether clients' sockets end at the proxy, which multiplexes them. */
  readonly isProxied: boolean;
  /** How many objects may be in memory without a socket. Each keeps three files open. */
  readonly maxIdleObjects: number;
  /** Tells the data folder from its copies. It is empty for the original. */
  readonly copy: string;
  /** Changes whenever the pages' code does. */
  readonly version: string;
  /** Multiplies every rate. */
  readonly limitScale: number;
  /** The address that people use, where a reverse proxy hides it. */
  readonly origin?: string;
}
