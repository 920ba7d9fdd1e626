// The short code by which a room enters a tournament.
import type { Refused } from '../refusal.ts';
import { refuse } from './refusals.ts';

/** Without B, I, L, O, S, Z and the digits that they are taken for. */
export const CODE_ALPHABET = 'ACDEFGHJKMNPQRTUVWXY34679';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`);

/** Reads a code as people type it: in either case, at full width, or with spaces and dashes. */
export function readCode(typed: string): { readonly code: string } | Refused {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}\u30FC.]/gu, '');
  return CODE.test(code) ? { code } : refuse('bad-code');
}
