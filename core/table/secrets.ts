import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seat } from '../game.ts';

/** What a table keeps that is not for everyone. None of it is ever part of a view or an event. */
export interface Secrets {
  readonly hostHash: string;
  readonly seatHashes: readonly (string | null)[];
  readonly invite: string;
  readonly diceSecret: string;
  /** By token hash, the scores that players took away from this drop-in match. */
  readonly departed: Readonly<Record<string, number>>;
  /** By seat, roughly when its player was last there without doing anything that was stored. */
  readonly seenAt: readonly number[];
  readonly chat: readonly ChatLine[];
}

/** Tokens are long and random, so a plain hash is enough to make a stolen store useless. */
export function hashToken(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}

export function seatOf(secrets: Secrets, hash: string | null): Seat | null {
  const seat = hash === null ? -1 : secrets.seatHashes.indexOf(hash);
  return seat < 0 ? null : seat;
}

export function roleOf(secrets: Secrets, hashes: readonly string[]): Role {
  const host = hashes.indexOf(secrets.hostHash);
  return { seats: hashes.map((hash) => seatOf(secrets, hash)), host: host < 0 ? null : host };
}

/** What the tokens of a connection entitle it to. */
export interface Role {
  /** For each token, in the order given, its seat or null. */
  readonly seats: readonly (Seat | null)[];
  /** The position of the host's token, or null. */
  readonly host: number | null;
}

export interface ChatLine {
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
  readonly at: number;
}
