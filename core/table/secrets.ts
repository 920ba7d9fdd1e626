import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seat } from '../game.ts';
import type { Uptime } from './uptime.ts';

/** What a table keeps that is not for everyone. None of it is ever part of a view or an event. */
export interface Secrets {
  readonly hostHash: string;
  readonly seatHashes: readonly (string | null)[];
  readonly invite: string;
  readonly diceSecret: string;
  /** Goes into each person's id, so that an id says nothing of their token or their other tables. */
  readonly salt: string;
  /** The people whom the host has removed. They need the invitation to return, even if it is listed. */
  readonly removed: readonly string[];
  /** By seat, roughly when its player was last there without doing anything that was stored. */
  readonly seenAt: readonly number[];
  /** The outages that the table has accounted for. */
  readonly uptime?: Uptime;
  /** The copy of the storage in which the dice's secret was made. */
  readonly copy?: string;
  /** The operator has unlisted the table, and its host cannot list it again. */
  readonly isBarred?: true;
  readonly terms?: Terms;
}

/** What an arranged table holds each of its matches to. */
export interface Terms {
  /** How long the players have to show up. */
  readonly showUpMs: number;
  /** If that time is not to count from the table's making: when they will have been told of it. */
  readonly shownAt?: number;
  /** For a game with no end of its own. */
  readonly throws?: number;
  /** When a countdown ends, whoever is there. Several tables can so begin together. */
  readonly opensAt?: number;
}

/** Tokens are long and random, so a plain hash is enough to make a stolen store useless. */
export function hashToken(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}

export function seatOf(secrets: Secrets, hash: string | null): Seat | null {
  const seat = hash === null ? -1 : secrets.seatHashes.indexOf(hash);
  return seat < 0 ? null : seat;
}
