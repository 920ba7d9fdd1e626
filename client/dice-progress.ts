import type { Pledge } from '../core/dice/types.ts';
import type { Checkpoint } from './dice-checkpoint.ts';
import type { Receipt } from './types.ts';

/** Events that were missed, with the table as it was seen on either side of them. */
export interface Gap {
  readonly from: Checkpoint;
  readonly to: Checkpoint;
  readonly pledge: Pledge | null;
}

/**
 * Something that happens with an honest server too, and that only the player can judge. A `roll` or
 * a `sit` took effect without our nonce, as when its owner acts on another device. A `restore` from
 * a backup may have undone throws, and has replaced the commitment.
 */
export interface Doubt {
  readonly kind: 'roll' | 'sit' | 'restore';
  /** The nonce, or the time of the restore. */
  readonly id: string;
}

/** How far a checker has come. It is plain JSON, from which a later checker can go on. */
export interface Progress {
  /** How many throws had been made when checking began. */
  readonly since: number;
  /** Every throw up to here has been checked, except those in the gaps. */
  readonly latest: Checkpoint;
  readonly gaps: readonly Gap[];
  /** Nonces from sitting down that have not been seen among the dice yet. */
  readonly awaited: readonly Receipt[];
  /** The nonces of the latest rolls that the server said it had thrown. */
  readonly confirmed: readonly string[];
  readonly doubts: readonly Doubt[];
}

/** `sitNonces` are those that the server has accepted since that moment. */
export function progressFrom(latest: Checkpoint, sitNonces: readonly string[] = []): Progress {
  const awaited = sitNonces.map((nonce) => ({ command: 'sit', nonce, isConfirmed: true }) as const);
  return { since: latest.dice.thrown, latest, gaps: [], awaited, confirmed: [], doubts: [] };
}

export function uncheckedThrows({ gaps }: Progress): number {
  return gaps.reduce((sum, { from, to }) => sum + to.dice.thrown - from.dice.thrown, 0);
}

export function checkedThrows(progress: Progress): number {
  return Math.max(0, progress.latest.dice.thrown - progress.since - uncheckedThrows(progress));
}
