import type { Seat } from '../game.ts';
import type { Draft } from './draft.ts';
import { endMatch, retire } from './match.ts';
import { seatsWhere, type View } from './view.ts';

/** The seats in the match whose players have not been heard from. */
export function unheardSeats(view: View): Seat[] {
  return seatsWhere(view, ({ heard, out }) => !heard && !out);
}

/** Puts out all who have not shown up. If that is everyone, nobody wins. */
export function forfeitMissing(draft: Draft): Draft {
  const isAnyoneThere = seatsWhere(draft.view, ({ heard, out }) => heard && !out).length > 0;
  return isAnyoneThere
    ? unheardSeats(draft.view).reduce(forfeit, draft)
    : endMatch(draft, { winners: [], reason: 'called-off' });
}

export function forfeit(draft: Draft, seat: Seat): Draft {
  const isInMatch = draft.view.status === 'playing' && !draft.view.seats[seat]?.out;
  return isInMatch ? retire(draft, seat, 'no-show', 'absent') : draft;
}
