import type { Refused } from '../core/refusal.ts';
import { refuse } from '../core/table/refusals.ts';
import { latestBeat } from './supervision.ts';

/** Cloudflare's errors have no codes: "Exceeded allowed rows written in Durable Objects free tier." */
const OVER_STORAGE = /SQLITE_FULL|exceeded allowed.*(stor|bytes)/i;
const OVER_QUOTA = /exceeded allowed/i;

/** What a caller is told of an error. */
export function refusalFor(error: unknown): Refused {
  const text = String(error);
  if (latestBeat()?.canStore === false || OVER_STORAGE.test(text)) return refuse('storage-full');
  return refuse(OVER_QUOTA.test(text) ? 'quota-spent' : 'server-error');
}
