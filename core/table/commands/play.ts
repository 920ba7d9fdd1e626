import { type Seat, tidyMove } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { refundableLagMs, timeLeftMs } from '../clock.ts';
import { type Draft, type Outcome, seatingOf } from '../draft.ts';
import { endMatch, endOnScores, makeMove, retire } from '../match.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { seatsWhere } from '../view.ts';

/** Why the seat has no say in a running match, if that is so. */
export function whyNotPlaying({ view }: Draft, seat: Seat): Refused | null {
  if (view.status !== 'playing') return refuse('not-playing');
  return view.seats[seat]?.out ? refuse('not-in-match') : null;
}

export function move(draft: Draft, seat: Seat, command: CommandOf<'move'>): Outcome {
  const { view, now } = draft;
  const { ticket, clock } = view.seats[seat] ?? {};
  if (command.ticket !== ticket) return refuse('stale-ticket');
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  const text = tidyMove(command.move);
  if (view.strict && text === draft.game.rules.undoMove) return refuse('strict-table');

  const lagMs = clock ? refundableLagMs(clock, now, command.thinkMs) : 0;
  // The server waits a little past zero, but only for moves that lag can account for.
  if (clock && clock.since !== null && timeLeftMs(clock, now - lagMs) === 0) {
    return refuse('time-up');
  }
  return makeMove(draft, { seat, move: text, nonce: command.nonce, lagMs });
}

export function resign(draft: Draft, seat: Seat): Outcome {
  return whyNotPlaying(draft, seat) ?? retire(draft, seat, 'resignation');
}

export function callOff(draft: Draft, seat: Seat): Outcome {
  const missing = seatsWhere(
    draft.view,
    ({ heard, out, reopened }, other) => other !== seat && !out && (!heard || reopened === true),
  );
  return (
    whyNotPlaying(draft, seat) ??
    (missing.length > 0 ? endMatch(draft, [], 'called-off') : refuse('everyone-came'))
  );
}

export function endDropIn(draft: Draft): Outcome {
  if (draft.view.status !== 'playing') return refuse('not-playing');
  return seatingOf(draft).dropIn ? endOnScores(draft, 'host-ended') : refuse('not-drop-in');
}
