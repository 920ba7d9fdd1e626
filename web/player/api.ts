import { call } from '../../client/call.ts';
import type { Refused } from '../../core/refusal.ts';

/** Calls a route below `/api/player`, by POST if there is a body. */
export function callPlayer<Answer = object>(
  key: string,
  route: string,
  body?: object,
): Promise<Answer | Refused> {
  return call(`${location.origin}/api/player/${route}`, key, body);
}
