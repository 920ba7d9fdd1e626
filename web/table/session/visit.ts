import { effect, type Signal, signal, untracked } from '@preact/signals';
import { newToken } from '../../../client/random.ts';
import type { Pledge } from '../../../core/dice/types.ts';
import { MAX_SEATS } from '../../../core/limits.ts';
import type { FirstView } from '../../../core/protocol.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { type Stored, stored } from '../../lib/storage.ts';
import { accepted } from '../../ui/notice.tsx';
import { type Keys, keysOf, updateKeys } from './memory.ts';
import { openTable, type Table } from './table.ts';

/** A fragment that starts with this carries a seat's token. Any other is an invitation. */
export const SEAT_LINK = 'seat=';

/** A table opened by somebody who may sit down at it, unlike an embedded one. */
export interface Visit extends Table {
  readonly keys: Stored<Keys>;
  /** Set by "Just watch", which puts the offer of a seat away. */
  readonly declined: Signal<boolean>;
}

export function visitTable(first: FirstView, game: GameUi): Visit {
  const keys = keysOf(first.view.id);
  const pledge = stored<Pledge | null>(`pledge.${first.view.id}`, null);
  readFragment(keys);
  addEventListener('hashchange', () => readFragment(keys));

  const table = openTable(first, game, { tokens: keys.get().tokens, pledge: pledge.get() });
  // Tokens can also arrive from another tab that sat down.
  effect(() => {
    for (const token of keys.get().tokens) untracked(() => table.connection.hold(token));
  });
  let saved = pledge.get();
  table.connection.subscribe((standing) => {
    if (standing.pledge === saved) return;
    saved = standing.pledge;
    pledge.set(saved);
  });
  return { ...table, keys, declined: signal(keys.get().watching ?? false) };
}

function readFragment(keys: Stored<Keys>): void {
  const fragment = location.hash.slice(1);
  if (!fragment.startsWith(SEAT_LINK)) {
    // Chat apps often take the punctuation after a link to be part of it.
    const invite = /^[\w-]+/.exec(fragment)?.[0];
    if (invite) updateKeys(keys, { invite });
    return;
  }
  const [tokens, bots] = fragment.split('&').map((part) => part.match(/[0-9a-f]{64}/g) ?? []);
  updateKeys(keys, {
    tokens: [...new Set([...keys.get().tokens, ...(tokens ?? [])])].slice(0, MAX_SEATS + 1),
    ...(bots && { bots }),
  });
  // Left in the address bar, the seat would be shared along with the table.
  history.replaceState(null, '', location.pathname);
}

export function hasFreeSeat(game: GameUi, view: View): boolean {
  const joinable = view.status !== 'playing' || game.rules.seating(view.options).dropIn;
  return view.seats.some((player) => (player ? player.reopened : joinable));
}

/** Whether a seat is there for this device to take. */
export function canSit(visit: Visit): boolean {
  const { view, role } = visit.standing.value;
  const invited = view.listed || role.host !== null || visit.keys.get().invite !== undefined;
  return invited && hasFreeSeat(visit.game, view);
}

export async function sit(visit: Visit, name: string): Promise<boolean> {
  const { tokens, invite } = visit.keys.get();
  const { role } = visit.standing.value;
  // An idle token comes first: it is how the table knows a host or a returning player.
  let token = tokens.find((_token, index) => (role.seats[index] ?? null) === null);
  if (!token) {
    token = newToken();
    updateKeys(visit.keys, { tokens: [...tokens, token] });
  }
  return accepted(await visit.connection.sit(token, name, invite));
}
