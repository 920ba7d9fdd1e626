import { computed, effect, untracked } from '@preact/signals';
import type { Seat } from '../../../core/game.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { BrowserBot } from '../../games/board.ts';
import { type Lazy, load } from '../../ui/lazy.ts';
import { notify } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import { openTable, type Table } from './table.ts';
import type { Visit } from './visit.ts';

const RETRY_MS = 1000;

/** Plays the bots that this browser has seated, through a connection of their own. */
export function runBrowserBots(visit: Visit): void {
  const choose = visit.game.browserBots?.choose;
  if (!choose) return;
  // Joined, so that the effect runs again only when the tokens or their seats really change.
  const roster = computed(() => {
    const seats = visit.standing.value.view.seats.map((player) => player?.remote);
    return seats.includes(true) ? `${seats} ${visit.keys.get().bots ?? ''}` : null;
  });
  effect(() => {
    const tokens = roster.value && untracked(() => visit.keys.get().bots);
    if (!tokens) return;
    const first = { view: visit.standing.peek().view, now: visit.connection.serverNow() };
    const table = untracked(() => openTable(first, visit.game, { tokens }));
    const stop = playSeats(table, choose);
    return () => {
      stop();
      table.close();
    };
  });
}

function playSeats(table: Table, choose: Lazy<BrowserBot>): () => void {
  const ticket = computed(() => {
    const { view, live } = table.standing.value;
    const seat = table.seat.value;
    const isDue = live && seat !== null && view.turn.includes(seat);
    return isDue ? `${seat} ${view.seats[seat]?.ticket}` : null;
  });
  return effect(() => {
    const seat = table.seat.peek();
    if (ticket.value === null || seat === null) return;
    const outdated = new AbortController();
    untracked(() => playTurn(table, seat, choose, outdated.signal)).catch(() => {
      if (!outdated.signal.aborted) notify(t().botFailed);
    });
    return () => outdated.abort();
  });
}

async function playTurn(
  table: Table,
  seat: Seat,
  choose: Lazy<BrowserBot>,
  signal: AbortSignal,
): Promise<void> {
  const { state, seats } = table.standing.value.view;
  const move = await (await load(choose))({ bot: seats[seat]?.bot ?? '', state, seat, signal });
  while (!signal.aborted && isRefused(await table.connection.move(seat, move))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
