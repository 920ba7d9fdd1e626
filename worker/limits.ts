import { SOCKETS_PER_ADDRESS } from '../core/limits.ts';
import type { Rate } from '../core/room/bucket.ts';
import type { Env } from './env.ts';

/** Spectators that a table serves itself. Later ones go to relays. */
export const DIRECT_SPECTATORS = 200;
export const SOCKETS_PER_RELAY = 1000;
export const RELAYS_PER_REGION = 200;

/** A socket that has not said hello by then is closed. */
export const GREETING_WITHIN_MS = 30_000;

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
  return SOCKETS_PER_ADDRESS * scaleOf(env);
}
