import type { Seat } from '../../game.ts';
import type { EventOf } from '../events.ts';
import { seatsWhere, type View, withPlayer } from '../view.ts';

/** Before an offer that was turned down can be made again. */
export const OFFER_PAUSE_MS = 20_000;

export function offered(view: View, { seq: id, kind, seat: by, next }: EventOf<'offered'>): View {
  return { ...view, offer: { id, kind, ...(next && { next }), by, awaiting: voters(view, by) } };
}

export function accepted(view: View, event: EventOf<'accepted'>): View {
  const awaiting = view.offer?.awaiting.filter((seat) => seat !== event.seat) ?? [];
  return { ...view, offer: view.offer && { ...view.offer, awaiting } };
}

export function declined(view: View, { seat, at }: EventOf<'declined'>): View {
  return seat === view.offer?.by ? { ...view, offer: null } : turnedDown(view, at);
}

export function turnedDown(view: View, at: number): View {
  if (!view.offer) return view;
  const { by, kind } = view.offer;
  const offerAfter = { ...view.seats[by]?.offerAfter, [kind]: at + OFFER_PAUSE_MS };
  return withPlayer({ ...view, offer: null }, by, { offerAfter });
}

/** The people whose consent an offer needs. Between matches that includes those who were out. */
export function voters(view: View, by: Seat): Seat[] {
  return seatsWhere(
    view,
    ({ bot, out }, seat) => seat !== by && bot === undefined && (view.status !== 'playing' || !out),
  );
}
