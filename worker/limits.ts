import type { Rate } from '../core/room/bucket.ts';
import type { Env } from './env.ts';

/** Spectators that a table serves itself. Later ones go to relays. */
export const DIRECT_SPECTATORS = 200;
/** Sockets of any kind at a table, which leaves room for every player's tabs. */
export const SOCKETS_PER_TABLE = 300;
export const SOCKETS_PER_RELAY = 1000;
export const RELAYS_PER_REGION = 200;
const SOCKETS_PER_ADDRESS = 500;

/** A socket that has not said hello by then is closed. */
export const GREETING_WITHIN_MS = 30_000;
/** A socket that has sent nothing for this long, not even a ping, is closed at the next round. */
export const SILENT_SOCKET_MS = 10 * 60_000;
/** A socket with this much that its other end has not taken is closed. */
export const MAX_UNREAD_BYTES = 256 * 1024;

/** What one address may do. A class of 40 behind it, or a program at full speed, stays far below. */
export const ALLOWANCES = {
  REQUESTS: { burst: 10_000, perSecond: 1000 },
  NEW_TABLES: { burst: 200, perSecond: 1 },
  NEW_SOCKETS: { burst: 1000, perSecond: 20 },
  UNKNOWN_IDS: { burst: 100, perSecond: 1 },
} as const satisfies Partial<Record<keyof Env, Rate>>;

/** From one socket, or by HTTP from one token to one table. */
export const COMMANDS: Rate = { burst: 200, perSecond: 20 };

function scaleOf(env: Env): number {
  return env.SELF_HOSTED?.limitScale ?? 1;
}

export function scaled(env: Env, { burst, perSecond }: Rate): Rate {
  return { burst: burst * scaleOf(env), perSecond: perSecond * scaleOf(env) };
}

export function framesPerSocket(env: Env): Rate {
  return scaled(env, COMMANDS);
}

export function socketsPerAddress(env: Env): number {
  // However small the machine, one address never takes all of it, unless a benchmark asks to.
  const share = Math.floor((env.SELF_HOSTED?.maxSockets ?? Infinity) / 2);
  return Math.min(SOCKETS_PER_ADDRESS, share) * scaleOf(env);
}
