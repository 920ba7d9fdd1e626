import type { FirstView } from '../../../core/protocol/messages.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { type Polled, usePoll } from '../../lib/use-poll.ts';

const POLL_MS = 3000;

export interface Listing extends FirstView {
  readonly watching: number;
  readonly game: GameUi;
}

async function fetchListings(): Promise<Listing[]> {
  const response = await fetch('/api/lobby');
  if (!response.ok) throw new Error(`The lobby answered ${response.status}.`);
  const lobby: { tables: { view: View; watching: number }[]; now: number } = await response.json();
  return Promise.all(
    lobby.tables.map(async (table) => ({
      ...table,
      now: lobby.now,
      game: await loadGame(table.view.game),
    })),
  );
}

/** The listed tables, most watched first. */
export function useListings(): Polled<readonly Listing[]> {
  return usePoll(fetchListings, POLL_MS);
}
