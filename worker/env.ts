import type { SelfHosted } from '../core/self-hosted.ts';
import type { LobbyObject } from './objects/lobby.ts';
import type { RelayObject } from './objects/relay.ts';
import type { TableObject } from './objects/table.ts';

export interface Env {
  readonly TABLES: DurableObjectNamespace<TableObject>;
  readonly RELAYS: DurableObjectNamespace<RelayObject>;
  readonly LOBBY: DurableObjectNamespace<LobbyObject>;
  readonly ASSETS: Fetcher;
  /** Only `tableside serve` binds this. */
  readonly SELF_HOSTED?: SelfHosted;
  /** Only Cloudflare binds these four. They count across the many isolates that it may run. */
  readonly REQUESTS?: RateLimit;
  readonly NEW_TABLES?: RateLimit;
  readonly NEW_SOCKETS?: RateLimit;
  readonly UNKNOWN_IDS?: RateLimit;
}
