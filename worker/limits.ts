import type { Rate } from '../core/room/bucket.ts';
import type { Env } from './env.ts';

/** Spectators that a table serves itself. Later ones go to relays. */
export const DIRECT_SPECTATORS = 200;
/** Sockets of any kind at a table, which leaves room for every player's tabs. */
export const SOCKETS_PER_TABLE = 300;
export const SOCKETS_PER_RELAY = 1000;
export const RELAYS_PER_REGION = 200;

export function framesPerSocket(env: Env): Rate {
  const scale = env.SELF_HOSTED?.limitScale ?? 1;
  return { burst: 100 * scale, perSecond: 20 * scale };
}
