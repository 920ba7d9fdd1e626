import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The largest multiple of six that a byte can count to. Higher bytes would favour low faces. */
const FAIR_BYTES = 252;

/** Nonces hold no spaces, so the joined text has one reading. */
export function stir(pool: string, nonces: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes([pool, ...nonces].join(' '))));
}

export interface ThrowInputs {
  readonly tableId: string;
  /** The throw's number at its table, from 1. */
  readonly number: number;
  readonly link: string;
  readonly pool: string;
}

export function facesOf({ tableId, number, link, pool }: ThrowInputs, count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const message = utf8ToBytes(`${tableId}:${number}:${pool}:${block}`);
    for (const byte of hmac(sha256, hexToBytes(link), message)) {
      if (byte < FAIR_BYTES) faces.push((byte % 6) + 1);
    }
  }
  return faces.slice(0, count);
}
