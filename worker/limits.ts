import type { Rate } from '../core/room/token-bucket.ts';

/** Spectators that a table serves itself. Later ones go to relays. */
export const DIRECT_SPECTATORS = 200;
/** Likewise from one distant region. A relay lets them in sooner, but costs a request for each move. */
export const FAR_SPECTATORS = 10;
export const SOCKETS_PER_RELAY = 1000;
export const RELAYS_PER_REGION = 200;
/** Cloudflare lets an object hold 32,768. */
export const SOCKETS_AT_LOBBY = 20_000;

/** At one table or relay. */
export const SOCKETS_PER_ADDRESS = 500;
/** Sockets that we have closed, and whose other end has not answered. Dead ones stay for minutes. */
export const CLOSING_PER_ADDRESS = 3000;
/** A socket that has not said hello by then is closed. */
export const GREETING_WITHIN_MS = 30_000;
/** A socket that has sent nothing for this long, not even a ping, is closed. */
export const SILENT_SOCKET_MS = 10 * 60_000;

/** What one address may do. A room of 300 behind it, or a program at full speed, stays far below. */
export const ALLOWANCES = {
  REQUESTS: { burst: 10_000, perSecond: 1000 },
  NEW_TABLES: { burst: 200, perSecond: 1 },
  NEW_SOCKETS: { burst: 4000, perSecond: 100 },
  UNKNOWN_IDS: { burst: 100, perSecond: 1 },
  ENTRIES: { burst: 2000, perSecond: 2 },
  CODES: { burst: 60, perSecond: 0.2 },
} as const satisfies Partial<Record<keyof Cloudflare.Env, Rate>>;

/** From one address, on a self-hosted server. Each is a file. */
export const NEW_PLAYERS: Rate = { burst: 1000, perSecond: 1 };

/** From one socket, or by HTTP from one token to one table. */
export const COMMANDS: Rate = { burst: 200, perSecond: 20 };
