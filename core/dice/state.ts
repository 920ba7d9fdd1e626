import type { DiceState, Proof, Restore } from './types.ts';

/** Throws to a chain. Finding a link costs up to this many hashes. */
export const CHAIN_LENGTH = 100;

/** More than a full table can bring, and a bound on someone who sits and leaves in a loop. */
export const MAX_HELD_NONCES = 32;

export function firstDice(commitment: string): DiceState {
  return { thrown: 0, commitment, nextChain: null, pool: '', ready: [], waiting: [] };
}

export function withNonce(dice: DiceState, nonce: string, midMatch: boolean): DiceState {
  const list = midMatch ? 'waiting' : 'ready';
  return { ...dice, [list]: [...dice[list], nonce].slice(-MAX_HELD_NONCES) };
}

/** The nonces from sitting down that have yet to be thrown. */
export function heldNonces({ ready, waiting }: DiceState): string[] {
  return [...ready, ...waiting];
}

/** Whether two sightings of the dice came before the very same throw. */
export function isSameThrow(one: DiceState, other: DiceState): boolean {
  return one.thrown === other.thrown && one.restoredAt === other.restoredAt;
}

export function onNewChain(dice: DiceState, { commitment, at }: Restore): DiceState {
  return { ...dice, commitment, nextChain: null, restoredAt: at };
}

export function afterThrow(dice: DiceState, proof: Proof): DiceState {
  const thrown = dice.thrown + 1;
  const nextChain = dice.nextChain ?? proof.nextChain ?? null;
  const takesOver = nextChain !== null && thrown % CHAIN_LENGTH === 0;
  return {
    ...dice,
    thrown,
    commitment: takesOver ? nextChain : proof.link,
    nextChain: takesOver ? null : nextChain,
    pool: proof.pool,
    ready: dice.waiting,
    waiting: [],
  };
}
