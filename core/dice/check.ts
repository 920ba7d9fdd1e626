import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { facesOf, stir } from './faces.ts';
import { isSameThrow } from './state.ts';
import type { Pledge, ProvenMove, Scene } from './types.ts';

export const diceFaults = {
  'no-proof': 'The throw came without a proof.',
  'wrong-link': 'The revealed link is not the one that the server had committed to.',
  'wrong-chain': 'The next chain was not announced exactly once, at the start of this one.',
  'wrong-pool': 'The nonces do not give the pool that the throw used.',
  'wrong-faces': 'The faces do not follow from the link and the nonces.',
  'nonce-ignored': 'The throw left out a nonce that was sent for it.',
  'nonce-slipped': 'Nonces that had not been shown went into the throw.',
} as const;

export type DiceFault = keyof typeof diceFaults;

const HASH = /^[0-9a-f]{64}$/;

/**
 * Checks one throw against the table as it stood before it, and returns the first fault or null.
 * With a pledge, it also checks that the roller's own nonce went in.
 */
export function checkThrow(
  before: Scene,
  move: ProvenMove & { readonly at?: number },
  pledge: Pledge | null = null,
): DiceFault | null {
  const { proof, dice, seat, timedOut } = move;
  if (!proof || !dice || !before.dice) return 'no-proof';
  const { link, pool, nonces, fresh } = proof;
  const own = pledge?.seat === seat && isSameThrow(pledge.dice, before.dice) ? pledge : null;
  // What was seen before the nonce went out outranks anything that the server has said since.
  const seen = own?.dice ?? before.dice;

  if (!HASH.test(link) || bytesToHex(sha256(hexToBytes(link))) !== seen.commitment) {
    return 'wrong-link';
  }
  if ((seen.nextChain === null) !== (proof.nextChain !== undefined)) return 'wrong-chain';
  if (stir(seen.pool, nonces) !== pool) return 'wrong-pool';
  const faces = facesOf({ tableId: before.id, number: seen.thrown + 1, link, pool }, dice.length);
  if (faces.some((face, index) => face !== dice[index])) return 'wrong-faces';

  // A pause moves the clocks on, or back if the server's time was set back.
  const playedAt = (move.at ?? 0) - (before.pausedMs ?? 0);
  const isLate = timedOut && playedAt >= (own?.zeroAt ?? Infinity);
  if (own && !isLate && !(fresh && nonces.at(-1) === own.nonce)) return 'nonce-ignored';
  // The server knows the link, so with a nonce of its own it could choose the faces.
  if (fresh && (timedOut || before.seats[seat]?.bot !== undefined)) return 'nonce-slipped';
  const due = seen.ready.length + Number(fresh);
  if (nonces.length > due) return 'nonce-slipped';
  const isWhole = nonces.length === due && seen.ready.every((nonce, at) => nonces[at] === nonce);
  return isWhole ? null : 'nonce-ignored';
}
