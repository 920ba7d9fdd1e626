import { throwDice } from '../dice/throw.ts';
import type { Seat } from '../game.ts';
import { MAX_EVENTS_PER_MATCH } from '../limits.ts';
import { isRefused } from '../refusal.ts';
import { winnersOnScores } from '../results.ts';
import { apply, type Draft, type Outcome, seatingOf, withSecrets } from './draft.ts';
import { matchOf } from './evolve.ts';
import { seatsWhere, type View } from './view.ts';

/** Keeps the stored secrets small however many people pass through a match. */
const MAX_DEPARTED = 200;

/** Each match begins one occupied seat further round than the one before. */
export function startMatch(draft: Draft): Draft {
  const seats = seatsWhere(draft.view);
  const last = lastStarter(draft) ?? -1;
  const order = [...seats.filter((seat) => seat > last), ...seats.filter((seat) => seat <= last)];
  const fresh = seatingOf(draft).dropIn ? withSecrets(draft, { departed: {} }) : draft;
  const { revision } = draft.game.rules;
  return apply(fresh, { type: 'started', order, ...(revision && { revision }) });
}

function lastStarter({ view, world }: Draft): Seat | undefined {
  const events = view.match ? world.openingEvents() : [];
  return events.find((event) => event.type === 'started')?.order[0];
}

export function endMatch(draft: Draft, winners: readonly Seat[], reason: string): Draft {
  return apply(draft, { type: 'ended', result: { winners, reason } });
}

export function endOnScores(draft: Draft, reason: string): Draft {
  const remaining = seatsWhere(draft.view, ({ out }) => !out);
  return endMatch(draft, winnersOnScores(draft.game.rules, draft.view.state, remaining), reason);
}

/** How much of its allowance of events the running match has used, from 0 to 1. */
export function eventShare({ status, seq, match }: View): number {
  return status === 'playing' && match ? (seq - match.seq) / MAX_EVENTS_PER_MATCH : 0;
}

export function endIfTooLong(draft: Draft): Draft {
  return eventShare(draft.view) >= 1 ? endOnScores(draft, 'too-long') : draft;
}

export function endIfOver(draft: Draft, reason?: string): Draft {
  const next = draft.game.rules.next(draft.view.state);
  if (next.kind !== 'over') return draft;
  return endMatch(draft, next.result.winners, reason ?? next.result.reason);
}

export interface Attempt {
  readonly seat: Seat;
  readonly move: string;
  readonly nonce?: string | undefined;
  readonly lagMs?: number;
  readonly timedOut?: true;
}

/** The one way in which a move is made, whether by a person, a bot or a clock. */
export function makeMove(draft: Draft, { seat, move, nonce, lagMs, timedOut }: Attempt): Outcome {
  const { game, view, secrets, now } = draft;
  const played = game.rules.play(view.state, seat, move, now - matchOf(view).startedAt);
  if (isRefused(played)) return played;
  const next = game.rules.next(played.state);
  const thrown =
    next.kind === 'dice' &&
    view.dice &&
    throwDice(view.dice, {
      tableId: view.id,
      secret: secrets.diceSecret,
      count: next.count,
      nonce,
    });
  return endIfOver(
    apply(draft, {
      type: 'moved',
      seat,
      move: played.move,
      ...thrown,
      ...(lagMs ? { lagMs } : {}),
      ...(timedOut && { timedOut }),
    }),
  );
}

/** Takes a seat out of the match. At a drop-in table that also frees it for someone else. */
export function retire(draft: Draft, seat: Seat, reason: string): Draft {
  const retired = endIfOver(apply(draft, { type: 'retired', seat }), reason);
  if (!seatingOf(draft).dropIn) return retired;
  const hash = draft.secrets.seatHashes[seat];
  const scores = Object.entries(draft.secrets.departed).slice(-MAX_DEPARTED);
  if (hash) scores.push([hash, retired.view.seats[seat]?.score ?? 0]);
  return vacate(withSecrets(retired, { departed: Object.fromEntries(scores) }), seat);
}

export function vacate(draft: Draft, seat: Seat): Draft {
  if (!draft.view.seats[seat]) return draft;
  return apply(assignSeat(draft, seat, null), { type: 'left', seat });
}

export function assignSeat(draft: Draft, seat: Seat, hash: string | null): Draft {
  return withSecrets(draft, { seatHashes: draft.secrets.seatHashes.with(seat, hash) });
}
