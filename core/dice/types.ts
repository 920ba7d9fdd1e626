import type { Move } from '../game.ts';

/** All that is public about a table's dice between two throws. Hashes are in lower-case hex. */
export interface DiceState {
  /** Throws so far at this table, over all its matches. */
  readonly thrown: number;
  /** What the next revealed link must hash to. */
  readonly commitment: string;
  /** The end of the chain that takes over when this one is used up. */
  readonly nextChain: string | null;
  /** A digest of every nonce thrown so far. */
  readonly pool: string;
  /** Nonces from sitting down that go into the next throw. */
  readonly ready: readonly string[];
  /** Nonces that came mid-match. They skip a throw, so that none can slip in ahead of a roll. */
  readonly waiting: readonly string[];
  /** When the table was last restored from a backup, which replaced the commitment. */
  readonly restoredAt?: number;
}

/** The chain that a table goes on from once it has been restored from a backup. */
export interface Restore {
  readonly commitment: string;
  readonly at: number;
}

/** What checking a throw needs to know of the table. A view will do. */
export interface Scene {
  readonly id: string;
  readonly dice: DiceState | null;
  /** How far outages have moved the match's clocks. Only checking a pledge needs it. */
  readonly pausedMs?: number;
  readonly seats: readonly ({ readonly bot?: string } | null)[];
}

/** What lets anyone recompute one throw. */
export interface Proof {
  readonly link: string;
  /** The nonces new to this throw, the roller's last. */
  readonly nonces: readonly string[];
  /** The pool with those nonces stirred in. */
  readonly pool: string;
  /** False when the roller sent no nonce, so that the server could foresee the faces. */
  readonly fresh: boolean;
  /** Published with the first throw of each chain. */
  readonly nextChain?: string;
}

/** What a client remembers from the moment that it first shows the server a nonce. */
export interface Pledge {
  readonly nonce: string;
  /** Null once the seat is no longer the client's, since its next player has their own nonces. */
  readonly seat: number | null;
  /** The numbers of the match and of the latest event then. */
  readonly match: number;
  readonly seq: number;
  /** The dice as the client saw them then. */
  readonly dice: DiceState;
  readonly pausedMs?: number;
  /** The earliest that the seat's clock could show zero, less `pausedMs`. Null without a clock. */
  readonly zeroAt: number | null;
}

export interface ProvenMove extends Move {
  readonly proof?: Proof;
}
