import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { facesOf, stir } from './faces.ts';
import { CHAIN_LENGTH } from './state.ts';
import type { DiceState, Proof } from './types.ts';

/** Position 0 is the published end, and each position hashes to the one before it. */
export function chainLink(secret: string, chain: number, position: number): string {
  let link = hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`chain:${chain}`));
  for (let step = CHAIN_LENGTH; step > position; step--) link = sha256(link);
  return bytesToHex(link);
}

/** What the link of the next throw hashes to. */
export function nextCommitment(secret: string, { thrown }: DiceState): string {
  return chainLink(secret, Math.floor(thrown / CHAIN_LENGTH), thrown % CHAIN_LENGTH);
}

export interface Roll {
  readonly tableId: string;
  readonly secret: string;
  readonly count: number;
  readonly nonce: string | undefined;
}

/** The server's side of a throw: reveals the next link and derives the faces from it. */
export function throwDice(
  dice: DiceState,
  { tableId, secret, count, nonce }: Roll,
): { readonly dice: number[]; readonly proof: Proof } {
  const chain = Math.floor(dice.thrown / CHAIN_LENGTH);
  const link = chainLink(secret, chain, (dice.thrown % CHAIN_LENGTH) + 1);
  const nonces = nonce === undefined ? dice.ready : [...dice.ready, nonce];
  const pool = stir(dice.pool, nonces);
  return {
    dice: facesOf({ tableId, number: dice.thrown + 1, link, pool }, count),
    proof: {
      link,
      nonces,
      pool,
      fresh: nonce !== undefined,
      ...(dice.nextChain === null && { nextChain: chainLink(secret, chain + 1, 0) }),
    },
  };
}
