// What a tournament shows of its state, and to whom.
import { addThrows, type Throws } from '../table/report.ts';
import { standingsOf } from './standings.ts';
import { isEntryOpen, openRounds, type State } from './state.ts';
import type { Pairing, Summary, TournamentRole, TournamentView } from './view.ts';

export function summaryOf(state: State): Summary {
  const { isFinished, createdAt, organiserHash, invite, code, region, ...shown } = state.head;
  const round = openRounds(state).length;
  const status = isFinished ? 'finished' : round > 0 ? 'playing' : 'waiting';
  return { ...shown, status, round, entryOpen: isEntryOpen(state) };
}

export function pairingsOf(state: State): Pairing[] {
  return openRounds(state).flatMap(({ pairings }) => pairings);
}

export function publicView(state: State): TournamentView {
  const { entrants } = state.roster;
  const pairings = pairingsOf(state);
  const standings = standingsOf(state.head.format, entrants, pairings);
  return { ...summaryOf(state), entrants, standings, pairings };
}

/** Of the tables that have reported. */
export function throwsOf(state: State): Throws {
  return addThrows(...openRounds(state).map(({ throws }) => throws));
}

export function roleOf(state: State, hashes: readonly string[]): TournamentRole {
  const { head, roster, rounds } = state;
  const entrantToken = hashes.findIndex((hash) => roster.hashes.includes(hash));
  const organiserToken = hashes.indexOf(head.organiserHash);
  const entrant = roster.hashes.indexOf(hashes[entrantToken] ?? '');
  const round = rounds.at(-1);
  const isInPlay =
    round?.isOpen && !head.isFinished && roster.entrants[entrant]?.status !== 'removed';
  const pairing =
    isInPlay &&
    round.pairings.find(({ entrants, result }) => !result && entrants.includes(entrant));
  return {
    entrant: entrant < 0 ? null : entrant,
    entrantToken: entrantToken < 0 ? null : entrantToken,
    organiserToken: organiserToken < 0 ? null : organiserToken,
    table: pairing ? pairing.table : null,
    seat: pairing ? pairing.entrants.indexOf(entrant) : null,
    ...(head.next && { next: head.next }),
    ...(organiserToken >= 0 && {
      invite: head.invite,
      ...(isEntryOpen(state) && { code: head.code }),
    }),
  };
}
