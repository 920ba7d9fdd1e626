// A player's object stores tokens encrypted with the player's key, which it does not store.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, bytesToUtf8, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hashToken } from '../table/secrets.ts';

const NONCE_BYTES = 24;

/** Encrypted tokens by their hashes, in the order in which they were added. */
export type Sealed = Readonly<Record<string, string>>;

/** A token's hash is its nonce, so two different tokens never share one. */
function cipherFor(key: string, hash: string): ReturnType<typeof xchacha20poly1305> {
  const nonce = hexToBytes(hash).subarray(0, NONCE_BYTES);
  return xchacha20poly1305(hexToBytes(hashToken(`seal ${key}`)), nonce);
}

export function seal(key: string, tokens: readonly string[]): Sealed {
  return Object.fromEntries(
    tokens.map((token) => {
      const hash = hashToken(token);
      return [hash, bytesToHex(cipherFor(key, hash).encrypt(utf8ToBytes(token)))];
    }),
  );
}

export function unseal(key: string, sealed: Sealed): string[] {
  return Object.entries(sealed).map(([hash, text]) =>
    bytesToUtf8(cipherFor(key, hash).decrypt(hexToBytes(text))),
  );
}
