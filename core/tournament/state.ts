import type { Region } from '../regions.ts';
import type { Throws } from '../table/report.ts';
import { isForPairs } from './formats.ts';
import type { Entrant, Pairing, Settings, Summary } from './view.ts';

export interface Head
  extends Settings,
    Pick<Summary, 'id' | 'locked' | 'paused' | 'nextRoundAt' | 'endsAt' | 'next'> {
  readonly isFinished: boolean;
  readonly createdAt: number;
  readonly organiserHash: string;
  readonly invite: string;
  readonly code: string;
  /** The organiser's, which is where the tournament's object was made. */
  readonly region: Region;
}

export interface Roster {
  readonly entrants: readonly Entrant[];
  /** By entrant, the hash of their token. A computer player has none. */
  readonly hashes: readonly (string | null)[];
  /** By entrant, where they entered from. A computer player is nowhere. */
  readonly regions: readonly (Region | null)[];
}

export interface Round {
  readonly pairedAt: number;
  /** False while its tables are being made. Nobody is shown it until then, or at all if the tournament ends first. */
  readonly isOpen: boolean;
  readonly pairings: readonly Pairing[];
  /** The tables that have yet to report. This is what makes each report count once. */
  readonly awaited: readonly string[];
  readonly throws: Throws;
}

/** All that a tournament stores. It is never changed in place. */
export interface State {
  readonly head: Head;
  readonly roster: Roster;
  readonly rounds: readonly Round[];
}

/** What deciding may ask of the world outside the tournament. */
export interface World {
  now(): number;
  newTableId(): string;
}

export function withHead(state: State, update: Partial<Head>): State {
  const isSame = Object.entries(update).every(
    ([key, value]) => state.head[key as keyof Head] === value,
  );
  return isSame ? state : { ...state, head: { ...state.head, ...update } };
}

export function withEntrant(state: State, number: number, update: Partial<Entrant>): State {
  const entrants = state.roster.entrants.map((entrant, index) =>
    index === number ? { ...entrant, ...update } : entrant,
  );
  return { ...state, roster: { ...state.roster, entrants } };
}

/** `number` counts from 1. */
export function withRound(
  state: State,
  number: number,
  update: (round: Round) => Partial<Round>,
): State {
  const rounds = state.rounds.map((round, index) =>
    index === number - 1 ? { ...round, ...update(round) } : round,
  );
  return { ...state, rounds };
}

export function pairingAt({ rounds }: State, table: string): Pairing | undefined {
  for (const { pairings } of rounds.toReversed()) {
    const pairing = pairings.find((one) => one.table === table);
    if (pairing) return pairing;
  }
  return undefined;
}

export function tablesOf(round: Round | undefined): string[] {
  return round?.pairings.flatMap(({ table }) => table ?? []) ?? [];
}

export function openRounds({ rounds }: State): Round[] {
  return rounds.filter(({ isOpen }) => isOpen);
}

export function activeEntrants({ roster }: State): Entrant[] {
  return roster.entrants.filter(({ status }) => status === 'active');
}

/** A latecomer needs a round that is still to be paired, and a format that has a place for them. */
export function isEntryOpen({ head, rounds }: State): boolean {
  if (head.isFinished || head.locked) return false;
  return rounds.length === 0 || (!isForPairs(head.format) && rounds.length < (head.rounds ?? 0));
}
