import { sha256 } from '@noble/hashes/sha2.js';
import { createView, utf8ToBytes } from '@noble/hashes/utils.js';

/** Varies a bot's play from table to table, using only what a record shows. */
export function botSeed(tableId: string, match: number, ply: number): number {
  return createView(sha256(utf8ToBytes(`${tableId}:${match}:${ply}`))).getUint32(0);
}
