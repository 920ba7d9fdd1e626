import type { Seat } from '../game.ts';
import type { TimeControl } from '../table/clock.ts';
import type { TableOutcome, Throws } from '../table/report.ts';

export const FORMATS = ['swiss', 'round-robin', 'knockout', 'race'] as const;
export type Format = (typeof FORMATS)[number];

/** What all of a tournament's tables are made with. */
export interface TableSettings {
  readonly game: string;
  /** In a race, those of the first level. */
  readonly options: unknown;
  /** The most at one table. */
  readonly seats: number;
  readonly clock: TimeControl;
  readonly strict: boolean;
  readonly audienceChat?: boolean;
  /** In a knockout, the wins that decide a tie. */
  readonly firstTo?: number;
  /** For a game with no end of its own, how many throws a match has. */
  readonly throws?: number;
}

export interface Settings {
  readonly name: string;
  readonly format: Format;
  readonly table: TableSettings;
  /** Null until the start, if it depends on how many enter. */
  readonly rounds: number | null;
  /** How often each pair meets in a round robin. */
  readonly cycles: 1 | 2;
  readonly breakMs: number;
  readonly showUpMs: number;
  /** Each round waits for the organiser's `start`. */
  readonly manual: boolean;
  readonly generatedNames: boolean;
}

export interface Entrant {
  readonly name: string;
  /** Only the active are paired. One who is `paused` did not show up, and one `withdrawn` asked. */
  readonly status: 'active' | 'paused' | 'withdrawn' | 'removed';
  readonly bot?: string;
  /** Entered a Swiss after its start, and has a half-point bye for it. */
  readonly late?: true;
}

export interface PairingResult extends TableOutcome {
  /** By seat. In a race, 1 for solving the level. */
  readonly points: readonly number[];
  /** The organiser set it. */
  readonly corrected?: true;
}

export interface Pairing {
  readonly round: number;
  /** Its place in the round, from 0. In a knockout, the winners of 2n and 2n + 1 meet at n. */
  readonly board: number;
  /** Null for a bye, and for a walkover against somebody who is not playing. */
  readonly table: string | null;
  /** By seat. The first starts. */
  readonly entrants: readonly number[];
  /** Null while it is being played, and for good if the organiser ended the tournament first. */
  readonly result: PairingResult | null;
}

export interface Standing {
  readonly entrant: number;
  /** From 1. Those whom nothing separates share one. */
  readonly rank: number;
  /** In a race, the levels solved. */
  readonly points: number;
  /** Swiss. */
  readonly buchholz?: number;
  /** Swiss and round robin. */
  readonly sonnebornBerger?: number;
  /** Round robin: points from the games against those who are otherwise level. */
  readonly headToHead?: number;
  /** Knockout: the round reached. The winner's is one more than the last. */
  readonly reached?: number;
  /** Race: the time of the levels solved. */
  readonly totalMs?: number;
  /** The organiser set one of this entrant's results. */
  readonly corrected?: true;
}

export interface Summary extends Settings {
  readonly id: string;
  readonly status: 'waiting' | 'playing' | 'finished';
  /** From 1, and 0 before the start. */
  readonly round: number;
  readonly entryOpen: boolean;
  /** The organiser has closed entry. */
  readonly locked: boolean;
  /** The organiser holds back the next round. */
  readonly paused: boolean;
  /** When the break ends, if the next round is to start by itself. */
  readonly nextRoundAt: number | null;
  /** While too few are active for the next round: when the tournament ends for that reason. */
  readonly endsAt: number | null;
  /** The tournament that these entrants were taken on to. Their tokens hold there too. */
  readonly next: string | null;
}

/** Everything about a tournament that anyone may see. */
export interface TournamentView extends Summary {
  /** An entrant's number is their index here. */
  readonly entrants: readonly Entrant[];
  /** Best first. Those who were removed are left out. */
  readonly standings: readonly Standing[];
  /** Every round so far, each in the order of its boards. */
  readonly pairings: readonly Pairing[];
}

/** What some tokens are to a tournament. */
export interface TournamentRole {
  readonly entrant: number | null;
  /** The positions of the entrant's token and of the organiser's, among those given. */
  readonly entrantToken: number | null;
  readonly organiserToken: number | null;
  /** Where the entrant is to play now. */
  readonly table: string | null;
  readonly seat: Seat | null;
  /** As in the view, so that a page which follows only this is taken on too. */
  readonly next?: string;
  /** For the organiser alone. The code is there while entry is open. */
  readonly invite?: string;
  readonly code?: string;
}

export interface FetchedTournament extends TournamentView {
  readonly now: number;
  /** Of the tables that have finished. */
  readonly throws: Throws;
  /** With a token. */
  readonly you?: TournamentRole;
}

export interface CreatedTournament extends TournamentView {
  /** The watch link. With `#` and `invite` added, it also offers entry. */
  readonly url: string;
  readonly invite: string;
  readonly code: string;
}
