import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { NonceSource } from './types.ts';

const NONCE_LENGTH = 32;

export function deriveKey(key: string, purpose: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(purpose)));
}

/**
 * Nonces that are the same on every device that has the key, so that it does not matter whose
 * roll arrives. The server never sees the key, and cannot tell them from random ones.
 */
export function sharedNonces(key: () => string): NonceSource {
  return (occasion) => deriveKey(key(), JSON.stringify(occasion)).slice(0, NONCE_LENGTH);
}
