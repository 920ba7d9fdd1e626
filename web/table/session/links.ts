import { computed, effect } from '@preact/signals';
import { isRefused } from '../../../core/refusal.ts';
import { isHost } from './commands.ts';
import { updateKeys } from './memory.ts';
import type { Table } from './table.ts';
import { hasFreeSeat, type Visit } from './visit.ts';

export function watchLink(table: Table): string {
  return `${location.origin}/t/${table.standing.value.view.id}`;
}

/** Null when no seat is free, or this device was not given the invitation. */
export function invitationLink(visit: Visit): string | null {
  const { view } = visit.standing.value;
  const { invite } = visit.keys.get();
  if (!hasFreeSeat(visit.game, view)) return null;
  if (invite) return `${watchLink(visit)}#${invite}`;
  return view.listed ? watchLink(visit) : null;
}

/** Makes the address bar safe to share: the host's invites while a seat is free, a player's never. */
export function keepInvitation(visit: Visit): void {
  // Removing a player replaces the invitation, so it is fetched whenever the free seats change.
  const freeSeats = computed(() => {
    const { view, live } = visit.standing.value;
    if (!live || !isHost(visit) || !hasFreeSeat(visit.game, view)) return null;
    return view.seats.map((player) => !player || player.reopened).join();
  });
  effect(() => {
    if (freeSeats.value !== null) queueMicrotask(() => fetchInvitation(visit));
  });

  const fragment = computed(() => {
    if (isHost(visit)) return new URL(invitationLink(visit) ?? watchLink(visit)).hash;
    return visit.mySeats.value.length > 0 ? '' : null;
  });
  effect(() => {
    if (fragment.value === null) return;
    history.replaceState(history.state, '', location.pathname + location.search + fragment.value);
  });
}

async function fetchInvitation(visit: Visit): Promise<void> {
  const answer = await visit.connection.send({ type: 'invitation' }, 'host');
  if (!isRefused(answer)) updateKeys(visit.keys, { invite: answer.invite });
}
