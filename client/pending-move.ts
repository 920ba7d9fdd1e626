import { isSameThrow } from '../core/dice/state.ts';
import type { Pledge } from '../core/dice/types.ts';
import { type Rules, type Seat, tidyMove } from '../core/game.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { TableEvent } from '../core/table/events.ts';
import type { Role } from '../core/table/people.ts';
import type { CommandOf } from '../core/table/schemas.ts';
import { timedFrom, type View } from '../core/table/view.ts';
import type { Answer, News, NonceSource, Standing } from './types.ts';

/** A move on its way to the server. */
export interface PendingMove {
  readonly seat: Seat;
  readonly command: CommandOf<'move'>;
  /** The view that it was chosen in. */
  readonly view: View;
  readonly pledge: Pledge | null;
}

/** Prepares a move for sending. What the rules would refuse is refused here, without a round trip. */
export function prepareMove(
  rules: Rules,
  { view, role, pledge: earlier }: Standing,
  { seat, move, now }: { readonly seat: Seat; readonly move: string; readonly now: number },
  nonceSource: NonceSource,
): PendingMove | Refused {
  const player = view.seats[seat];
  if (!player || !role.seats.includes(seat)) return refuse('not-seated');
  if (view.status !== 'playing' || !view.match) return refuse('not-playing');
  if (player.out) return refuse('not-in-match');
  const played = rules.play(view.state, seat, tidyMove(move), now - timedFrom(view.match));
  if (isRefused(played)) return played;

  const dice = rules.next(played.state).kind === 'dice' && view.dice;
  let pledge = earlier;
  if (dice && earlier?.seat !== seat) {
    const { number: match, pausedMs = 0 } = view.match;
    // A clock that waits after an outage starts early if its player is heard from.
    const startsAt = Math.min(player.clock?.since ?? view.at, view.at);
    const zeroAt = player.clock && startsAt + player.clock.remainingMs - pausedMs;
    const nonce = nonceSource([match, dice.commitment, dice.pool, dice.ready]);
    // A nonce is kept until it is thrown, or a server could refuse rolls until it liked one.
    pledge = { nonce, match, seq: view.seq, dice, pausedMs, ...earlier, seat, zeroAt };
  }
  const since = player.clock?.since ?? null;
  const command: CommandOf<'move'> = {
    type: 'move',
    move: played.move,
    ticket: player.ticket,
    ...(dice && { nonce: pledge?.nonce }),
    ...(since !== null && { thinkMs: Math.max(0, Math.round(now - since)) }),
  };
  return { seat, command, view, pledge };
}

/** Whether the seat's ticket has changed, so that the move has been played or never will be. */
export function isTicketUsed({ seat, command }: PendingMove, view: View): boolean {
  return view.seats[seat]?.ticket !== command.ticket;
}

/** An event is stored before it is sent, so seeing one's own move is as good as its answer. */
export function isPlayedIn(pending: PendingMove, news: readonly News[]): boolean {
  return news.some((item) => {
    if (item.type !== 'event' || item.event.type !== 'moved') return false;
    const { seat, move, timedOut } = item.event;
    const isSame = seat === pending.seat && move === pending.command.move && !timedOut;
    return isSame && !isTicketUsed(pending, item.before);
  });
}

/**
 * What a fresh view tells of a move whose answer never came. Null means that it can be sent
 * again, which is only ever into the very same position.
 */
export function outcomeOf(pending: PendingMove, view: View): Answer | null {
  const then = pending.view.match;
  if (!view.match || view.match.number !== then?.number) return refuse('connection-lost');
  const newMoves = view.match.ply - then.ply;
  if (!isTicketUsed(pending, view)) return newMoves === 0 ? null : refuse('connection-lost');
  const since =
    newMoves > 0 && newMoves <= view.match.recent.length ? view.match.recent.slice(-newMoves) : [];
  const own = since.find(({ seat }) => seat === pending.seat);
  return own?.move === pending.command.move && !own.timedOut ? {} : refuse('connection-lost');
}

/** The next player of a lost seat need not use our nonce. We keep it in case we sit again. */
export function pledgeForRole(pledge: Pledge | null, role: Role): Pledge | null {
  return !pledge || role.seats.includes(pledge.seat) ? pledge : { ...pledge, seat: null };
}

/** The same, for a seat that is lost by an event. */
export function pledgeAfter(pledge: Pledge | null, event: TableEvent): Pledge | null {
  const isVacated = event.type === 'left' || event.type === 'reopened';
  return isVacated && pledge?.seat === event.seat ? { ...pledge, seat: null } : pledge;
}

/** A nonce is pledged for one throw of one match. */
export function currentPledge(pledge: Pledge | null, { dice, match }: View): Pledge | null {
  return pledge && dice && isSameThrow(pledge.dice, dice) && pledge.match === match?.number
    ? pledge
    : null;
}
