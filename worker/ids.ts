import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Env } from './env.ts';

/** 32 characters, without the look-alikes, since a link may be read out or typed. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const RANDOM_LENGTH = 14;
const SIGNATURE_LENGTH = 6;

function spell(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

function randomText(length: number): string {
  return spell(crypto.getRandomValues(new Uint8Array(length)));
}

/** 130 bits, for invitations and dice. */
export function newSecret(): string {
  return randomText(26);
}

/**
 * Self-hosted, merely asking an object leaves a file on disk. So an id ends in a signature, and a
 * made-up one is turned away before it reaches any object.
 */
function signed(env: Env, random: string): string {
  const key = utf8ToBytes(env.SELF_HOSTED?.idKey ?? '');
  return random + spell(hmac(sha256, key, utf8ToBytes(random)).subarray(0, SIGNATURE_LENGTH));
}

export function newTableId(env: Env): string {
  return signed(env, randomText(RANDOM_LENGTH));
}

export function isTableId(env: Env, id: string): boolean {
  return (
    id.length === RANDOM_LENGTH + SIGNATURE_LENGTH && id === signed(env, id.slice(0, RANDOM_LENGTH))
  );
}
