import { env } from 'cloudflare:workers';
import { hashToken } from '../core/table/secrets.ts';
import { bearerIn } from './bearer.ts';

/** It compares hashes, so that the time that it takes says nothing of the key. */
export function isOperatorKey({ headers }: Request): boolean {
  const key = env.OPERATOR_KEY?.trim();
  const given = bearerIn(headers.get('authorization') ?? '');
  return Boolean(key && given && hashToken(given) === hashToken(key));
}
