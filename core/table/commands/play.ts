import { type Seat, tidyMove } from '../../game.ts';
import { isRefused, type Refused } from '../../refusal.ts';
import { abandonedSeats, isLongAbsent } from '../absence.ts';
import { refundableLagMs, timeLeftMs } from '../clock.ts';
import { type Draft, type Outcome, seatingOf } from '../draft.ts';
import { isOverFreeMoves } from '../length.ts';
import { endMatch, endOnScores, makeMove, retire, vacate } from '../match.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { seatOf } from '../secrets.ts';
import { isOpen, matchOf, missingSeats, seatsWhere } from '../view.ts';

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
  if (!isOpen(matchOf(view), now)) return refuse('not-yet');
  const text = tidyMove(command.move);
  if (view.strict && text === draft.game.rules.undoMove) return refuse('strict-table');

  const lagMs = clock ? refundableLagMs(clock, now, command.thinkMs) : 0;
  // The server waits a little past zero, but only for moves that lag can account for.
  if (clock && clock.since !== null && timeLeftMs(clock, now - lagMs) === 0) {
    return refuse('time-up');
  }
  const moved = makeMove(draft, { seat, move: text, nonce: command.nonce, lagMs });
  if (isRefused(moved)) return moved;
  // A move replaces the list of players only if it was a free one, which that list counts.
  const isOneTooMany =
    matchOf(moved.view).players !== matchOf(view).players &&
    isOverFreeMoves(matchOf(moved.view), seat);
  return isOneTooMany && moved.view.status === 'playing' ? refuse('match-too-long') : moved;
}

export function resign(draft: Draft, seat: Seat): Outcome {
  return whyNotPlaying(draft, seat) ?? retire(draft, seat, 'resignation');
}

/** Ends a match that somebody never came to, or has abandoned. Nobody wins. */
export function callOff(draft: Draft, seat: Seat): Outcome {
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  if (seatingOf(draft).dropIn) return endForHost(draft, seat);
  // A race that somebody has finished ends by itself, and must keep its winner.
  if (draft.view.limitAt !== null) return refuse('within-time');
  const isStuck = [...missingSeats(draft.view), ...abandonedSeats(draft)].some(
    (other) => other !== seat,
  );
  return isStuck ? endMatch(draft, { winners: [], reason: 'called-off' }) : refuse('everyone-came');
}

/** Only its host ends a drop-in match, unless they have gone. The scores stand either way. */
function endForHost(draft: Draft, seat: Seat): Outcome {
  const host = seatOf(draft.secrets, draft.secrets.hostHash);
  const hasGone = host !== null && host !== seat && isLongAbsent(draft, host);
  if (!hasGone) return refuse('everyone-came');
  // A rematch needs everyone's consent, and only the host could free their seats.
  const gone = seatsWhere(
    draft.view,
    ({ bot }, other) => bot === undefined && isLongAbsent(draft, other),
  );
  return gone.reduce((next, other) => vacate(next, other), endOnScores(draft, 'host-away'));
}

/** Goes on without a player who has abandoned the match, which then counts for nobody. */
export function drop(draft: Draft, seat: Seat, absent: Seat): Outcome {
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  if (seatingOf(draft).dropIn) return refuse('open-table');
  if (absent === seat || !abandonedSeats(draft).includes(absent)) return refuse('not-absent');
  const remaining = seatsWhere(draft.view, ({ out }, other) => !out && other !== absent);
  return remaining.length < 2
    ? refuse('too-few-players')
    : retire(draft, absent, 'timeout', 'dropped');
}

export function endDropIn(draft: Draft): Outcome {
  if (draft.view.status !== 'playing') return refuse('not-playing');
  return seatingOf(draft).dropIn ? endOnScores(draft, 'host-ended') : refuse('not-drop-in');
}
