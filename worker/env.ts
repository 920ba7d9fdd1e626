import type { Outage } from '../core/table/due.ts';
import type { LobbyObject } from './objects/lobby.ts';
import type { RelayObject } from './objects/relay.ts';
import type { TableObject } from './objects/table.ts';

export interface Env {
  readonly TABLES: DurableObjectNamespace<TableObject>;
  readonly RELAYS: DurableObjectNamespace<RelayObject>;
  readonly LOBBY: DurableObjectNamespace<LobbyObject>;
  readonly ASSETS: Fetcher;
  /** Only `tableside serve` binds this. On Cloudflare there is nothing to configure. */
  readonly SELF_HOSTED?: SelfHosted;
}

export interface SelfHosted {
  /** Signs table ids. */
  readonly idKey: string;
  readonly outages: readonly Outage[];
  /** Multiplies every rate limit. */
  readonly limitScale: number;
}
