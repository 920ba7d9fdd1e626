import type { SelfHosted } from '../core/self-hosted.ts';
import type { HallObject } from './hall/hall.ts';
import type { LobbyObject } from './objects/lobby.ts';
import type { RelayObject } from './objects/relay.ts';
import type { TableObject } from './objects/table.ts';

export type Env = Bindings & Keepers;

/** Cloudflare has an object for each table, and `tableside serve` has one for them all. */
type Keepers =
  | { readonly TABLES: DurableObjectNamespace<TableObject>; readonly HALL?: undefined }
  | { readonly HALL: DurableObjectNamespace<HallObject> };

interface Bindings {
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

/** The hall is only ever run behind the gate, which holds the clients' sockets. */
export function isBehindGate(env: Env): boolean {
  return env.HALL !== undefined;
}
