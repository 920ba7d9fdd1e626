import type { Seat } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { apply, type Draft, type Outcome, seatingOf } from '../draft.ts';
import { endMatch, startMatch } from '../match.ts';
import { voters } from '../reducers/offers.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { takebackFor } from '../takeback.ts';
import { hasQuorum, seatsWhere } from '../view.ts';
import { whyNotPlaying } from './play.ts';

export function offer(draft: Draft, seat: Seat, command: CommandOf<'offer'>): Outcome {
  const { kind } = command;
  const next = (kind === 'rematch' && command.next) || undefined;
  const open = draft.view.offer;
  if (open) {
    // Two people who ask for the same thing at once have agreed. Two takebacks are not the same.
    const isSame = open.kind === kind && kind !== 'takeback' && open.next === next;
    const agrees = isSame && open.awaiting.includes(seat);
    return agrees ? accept(draft, seat, open.id) : refuse('offer-open');
  }
  return (
    whyNotOffer(draft, seat, command) ??
    honourIfAgreed(apply(draft, { type: 'offered', seat, kind, ...(next && { next }) }))
  );
}

function whyNotOffer(
  draft: Draft,
  seat: Seat,
  { kind, ply, next }: CommandOf<'offer'>,
): Refused | null {
  const { view } = draft;
  if (draft.now < (view.seats[seat]?.offerAfter?.[kind] ?? 0)) return refuse('offer-paused');
  if (kind === 'rematch') {
    if (view.status !== 'finished') return refuse(view.match ? 'match-under-way' : 'no-match');
    if (next && !nextOptions(draft)) return refuse('no-next-level');
    return hasQuorum(view, seatingOf(draft)) ? null : refuse('too-few-players');
  }
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  if (kind === 'draw') {
    // Those who have left it with their scores could not be asked.
    if (seatingOf(draft).dropIn) return refuse('open-table');
    // A race has a limit once it is won, and its winner may have left.
    if (view.limitAt !== null) return refuse('no-draw');
    const hasBots = seatsWhere(view, ({ bot, out }) => bot !== undefined && !out).length > 0;
    return hasBots || voters(view, seat).length === 0 ? refuse('no-draw') : null;
  }
  if (view.strict) return refuse('strict-table');
  if (ply !== undefined && ply !== view.match?.ply) return refuse('stale-offer');
  return takebackFor(draft, seat) ? null : refuse('no-takeback');
}

export function accept(draft: Draft, seat: Seat, id: number): Outcome {
  const open = draft.view.offer;
  if (open?.id !== id) return refuse('stale-offer');
  if (!open.awaiting.includes(seat)) return refuse('not-your-offer');
  return honourIfAgreed(apply(draft, { type: 'accepted', seat }));
}

/** Turns an offer down, or withdraws one's own. */
export function decline(draft: Draft, seat: Seat, id: number): Outcome {
  const open = draft.view.offer;
  if (open?.id !== id) return refuse('stale-offer');
  if (seat !== open.by && !voters(draft.view, open.by).includes(seat)) {
    return refuse('not-your-offer');
  }
  return apply(draft, { type: 'declined', seat });
}

function honourIfAgreed(draft: Draft): Outcome {
  const open = draft.view.offer;
  if (!open || open.awaiting.length > 0) return draft;
  if (open.kind === 'rematch') return startMatch(draft, open.next && nextOptions(draft));
  if (open.kind === 'draw') return endMatch(draft, { winners: [], reason: 'agreement' });
  const takeback = takebackFor(draft, open.by);
  return takeback ? apply(draft, takeback) : refuse('no-takeback');
}

function nextOptions({ game, view }: Draft): unknown {
  return game.rules.nextOptions?.(view.options);
}
