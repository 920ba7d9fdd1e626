import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { Pledge } from '../../../core/dice/types.ts';
import { MAX_SEATS } from '../../../core/limits.ts';
import type { FirstView } from '../../../core/protocol/messages.ts';
import { SEAT_LINK } from '../../../core/protocol/paths.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { type Stored, stored } from '../../lib/storage.ts';
import { load } from '../../ui/lazy.ts';
import { accepted } from '../../ui/notice.tsx';
import { connectTable, type LiveTable } from './live-table.ts';
import { type SavedTable, savedTable, updateSaved } from './saved-table.ts';

/** A table opened by somebody who may sit down at it, unlike an embedded one. */
export interface TableSession extends LiveTable {
  readonly saved: Stored<SavedTable>;
  /** Set by "Just watch", which puts the offer of a seat away. */
  readonly declined: Signal<boolean>;
  /** Set if the page was opened by a seat's link that had been cut short. */
  readonly hasBrokenLink: Signal<boolean>;
}

export function openSession(first: FirstView, game: GameUi): TableSession {
  const saved = savedTable(first.view.id);
  const pledge = stored<Pledge | null>(`pledge.${first.view.id}`, null);
  const hasBrokenLink = signal(!readFragment(saved));
  addEventListener('hashchange', () => {
    hasBrokenLink.value = !readFragment(saved);
  });

  const table = connectTable(first, game, { tokens: saved.get().tokens, pledge: pledge.get() });
  // Tokens can also arrive from another tab that sat down.
  effect(() => {
    for (const token of saved.get().tokens) untracked(() => table.connection.addToken(token));
  });
  let latest = pledge.get();
  table.connection.subscribe((standing) => {
    if (standing.pledge === latest) return;
    latest = standing.pledge;
    pledge.set(latest);
  });
  rememberSeats(table, saved);
  return { ...table, saved, hasBrokenLink, declined: signal(saved.get().watching ?? false) };
}

/** For the player's list, which is sent the table once the table knows of its tokens. */
function rememberSeats({ hasConnected, mySeats }: LiveTable, saved: Stored<SavedTable>): void {
  const count = computed(() => (hasConnected.value ? mySeats.value.length : null));
  effect(() => {
    const seated = count.value;
    if (seated === null) return;
    untracked(() => {
      if (saved.get().tokens.length > 0) updateSaved(saved, { seated, openedAt: Date.now() });
    });
  });
}

/** Keeps the invitation or the tokens that the address brings. False if a token is incomplete. */
function readFragment(saved: Stored<SavedTable>): boolean {
  const fragment = location.hash.slice(1);
  if (!fragment.startsWith(SEAT_LINK)) {
    // Chat apps often take the punctuation after a link to be part of it.
    const invite = /^[\w-]+(?![\w=-])/.exec(fragment)?.[0];
    if (invite) updateSaved(saved, { invite });
    return true;
  }
  const [tokens, bots, key] = ['seat', 'bots', 'dice'].map((name) =>
    new URLSearchParams(fragment).get(name)?.match(/[0-9a-f]{64}/g),
  );
  updateSaved(saved, {
    tokens: [...new Set([...saved.get().tokens, ...(tokens ?? [])])].slice(0, MAX_SEATS + 1),
    ...(bots && { bots }),
    ...(key && { nonceKey: key[0] }),
  });
  // Left in the address bar, the seat would be shared along with the table.
  history.replaceState(null, '', location.pathname + location.search);
  return Boolean(tokens?.length) && !/[=.][0-9a-f]{1,63}(?![0-9a-f])/.test(fragment);
}

export function hasFreeSeat(game: GameUi, view: View): boolean {
  const joinable = view.status !== 'playing' || game.rules.seating(view.options).dropIn;
  return view.seats.some((player) => (player ? player.reopened : joinable));
}

/** Whether a seat is there for this device to take. */
export function canSit(session: TableSession): boolean {
  const { view, role } = session.standing.value;
  const { invite, satWith } = session.saved.get();
  const invited = role.removed
    ? invite !== undefined && invite !== satWith
    : view.listed || role.host !== null || invite !== undefined;
  return invited && hasFreeSeat(session.game, view);
}

export async function sit(session: TableSession, name: string): Promise<boolean> {
  // Hashing comes with the controls, to keep it out of the first load.
  const { tokenFor } = await load(async () => ({
    default: await import('../../lib/player-key.ts'),
  }));
  const { tokens, invite } = session.saved.get();
  const { role, view } = session.standing.value;
  // An idle token comes first: it is how the table knows a host or a returning player.
  let token = tokens.find((_token, index) => (role.seats[index] ?? null) === null);
  if (!token) {
    token = tokenFor(view.id, tokens.length);
    updateSaved(session.saved, { tokens: [...tokens, token] });
  }
  const isSeated = accepted(await session.connection.sit(token, name, invite));
  if (isSeated) updateSaved(session.saved, { satWith: invite });
  return isSeated;
}
