import { env } from 'cloudflare:workers';
import { hashToken } from '../core/table/secrets.ts';

/** It compares hashes, so that the time that it takes says nothing of the key. */
export function isOperatorKey({ headers }: Request): boolean {
  const key = env.OPERATOR_KEY?.trim();
  const given = /^Bearer +(.*)$/i.exec(headers.get('authorization') ?? '')?.[1];
  return Boolean(key && given && hashToken(given) === hashToken(key));
}
