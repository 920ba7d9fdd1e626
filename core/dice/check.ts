import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { ProvenMove } from '../table/view.ts';
import { facesOf, stir } from './faces.ts';
import type { DiceState, Pledge, Proof } from './types.ts';

export const diceFaults = {
  'no-proof': 'The throw came without a proof.',
  'wrong-link': 'The revealed link is not the one that the server had committed to.',
  'wrong-chain': 'The next chain was not announced exactly once, at the start of this one.',
  'wrong-pool': 'The nonces do not give the pool that the throw used.',
  'wrong-faces': 'The faces do not follow from the link and the nonces.',
  'nonce-ignored': 'The throw left out the nonce that was sent for it.',
  'nonce-slipped': 'Nonces that had not been shown went into the throw.',
} as const;

export type DiceFault = keyof typeof diceFaults;

const HASH = /^[0-9a-f]{64}$/;

/**
 * Checks one throw against the dice as they stood before it, and returns the first fault or null.
 * With a pledge, it also checks that the roller's own nonce went in, and nothing unseen with it.
 */
export function checkThrow(
  tableId: string,
  before: DiceState,
  move: ProvenMove & { readonly at?: number },
  pledge: Pledge | null = null,
): DiceFault | null {
  const { proof, dice } = move;
  if (!proof || !dice) return 'no-proof';
  const { link, pool } = proof;
  const isOwn = pledge?.seat === move.seat && pledge.dice.thrown === before.thrown;
  // What was seen before the nonce went out outranks anything that the server has said since.
  const seen = isOwn ? pledge.dice : before;

  if (!HASH.test(link) || bytesToHex(sha256(hexToBytes(link))) !== seen.commitment) {
    return 'wrong-link';
  }
  if ((seen.nextChain === null) !== (proof.nextChain !== undefined)) return 'wrong-chain';
  if (stir(seen.pool, proof.nonces) !== pool) return 'wrong-pool';
  const faces = facesOf({ tableId, number: seen.thrown + 1, link, pool }, dice.length);
  if (faces.some((face, index) => face !== dice[index])) return 'wrong-faces';
  if (!isOwn) return null;
  const isLate = move.timedOut === true && (move.at ?? 0) >= (pledge.zeroAt ?? Infinity);
  return checkPledge(pledge, proof, isLate);
}

function checkPledge(pledge: Pledge, proof: Proof, isLate: boolean): DiceFault | null {
  // A roll that arrived too late was not used; the throw then says that it had no fresh nonce.
  const own = isLate && !proof.fresh ? [] : [pledge.nonce];
  if (!own.every((nonce) => proof.nonces.includes(nonce))) return 'nonce-ignored';
  return proof.nonces.join(' ') === [...pledge.dice.ready, ...own].join(' ')
    ? null
    : 'nonce-slipped';
}

/** For records, which do not show later sitters: the nonces known to be due, and a fresh one if claimed. */
export function checkNonces(before: DiceState, { proof }: ProvenMove): DiceFault | null {
  const sitters = proof?.fresh ? proof.nonces.length - 1 : (proof?.nonces.length ?? 0);
  const isWhole =
    sitters >= before.ready.length &&
    before.ready.every((nonce, index) => proof?.nonces[index] === nonce);
  return isWhole ? null : 'nonce-ignored';
}
