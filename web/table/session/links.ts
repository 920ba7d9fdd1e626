import { computed, effect } from '@preact/signals';
import { isRefused } from '../../../core/refusal.ts';
import { isHost, isOnServer } from './commands.ts';
import type { LiveTable } from './live-table.ts';
import { updateSaved } from './saved-table.ts';
import { hasFreeSeat, type TableSession } from './session.ts';

export function watchLink(table: LiveTable): string {
  return `${location.origin}/t/${table.standing.value.view.id}`;
}

/** Null when no seat is free, or this device was not given the invitation. */
export function invitationLink(session: TableSession): string | null {
  const { view } = session.standing.value;
  const { invite } = session.saved.get();
  if (!isOnServer(session) || !hasFreeSeat(session.game, view)) return null;
  if (invite) return `${watchLink(session)}#${invite}`;
  return view.listed ? watchLink(session) : null;
}

/** Makes the address bar safe to share: the host's invites while a seat is free, a player's never. */
export function keepInvitation(session: TableSession): void {
  // Removing a player replaces the invitation, so it is fetched whenever the free seats change.
  const freeSeats = computed(() => {
    const { view, live } = session.standing.value;
    if (!live || !isHost(session) || !hasFreeSeat(session.game, view)) return null;
    return view.seats.map((player) => !player || player.reopened).join();
  });
  effect(() => {
    if (freeSeats.value !== null) queueMicrotask(() => fetchInvitation(session));
  });

  const fragment = computed(() => {
    if (isHost(session)) return new URL(invitationLink(session) ?? watchLink(session)).hash;
    return session.mySeats.value.length > 0 ? '' : null;
  });
  effect(() => {
    if (fragment.value === null) return;
    history.replaceState(history.state, '', location.pathname + location.search + fragment.value);
  });
}

async function fetchInvitation(session: TableSession): Promise<void> {
  const answer = await session.connection.send({ type: 'invitation' }, 'host');
  if (!isRefused(answer)) updateSaved(session.saved, { invite: answer.invite });
}
