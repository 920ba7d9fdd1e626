import { computed, effect, untracked } from '@preact/signals';
import type { Seat } from '../../../core/game.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { BrowserBot } from '../../games/board.ts';
import { type Lazy, load } from '../../ui/lazy.ts';
import { connectTable, type LiveTable } from './live-table.ts';
import type { TableSession } from './session.ts';

const RETRY_MS = 1000;

/** Plays the bots that this browser has seated, through a connection of their own. */
export function runBrowserBots(session: TableSession): void {
  const choose = session.game.browserBots?.choose;
  if (!choose) return;
  // Joined, so that the effect runs again only when the tokens or their seats really change.
  const roster = computed(() => {
    const seats = session.standing.value.view.seats.map((player) => player?.remote);
    return seats.includes(true) ? `${seats} ${session.saved.get().bots ?? ''}` : null;
  });
  effect(() => {
    const tokens = roster.value && untracked(() => session.saved.get().bots);
    if (!tokens) return;
    const first = { view: session.standing.peek().view, now: session.connection.serverNow() };
    const table = untracked(() => connectTable(first, session.game, { tokens }));
    const stop = playSeats(table, choose);
    return () => {
      stop();
      table.close();
    };
  });
}

function playSeats(table: LiveTable, choose: Lazy<BrowserBot>): () => void {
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
    untracked(() => playTurn(table, seat, choose, outdated.signal));
    return () => outdated.abort();
  });
}

async function playTurn(
  table: LiveTable,
  seat: Seat,
  choose: Lazy<BrowserBot>,
  signal: AbortSignal,
): Promise<void> {
  const { state, seats } = table.standing.value.view;
  const bot = await load(choose);
  // Its engine is a download too, so a failure to answer is told and retried like one.
  const move = await load(async () => {
    const [answer] = await Promise.allSettled([
      bot({ bot: seats[seat]?.bot ?? '', state, seat, signal }),
    ]);
    if (answer.status === 'rejected' && !signal.aborted) throw answer.reason;
    return { default: answer.status === 'fulfilled' ? answer.value : '' };
  });
  while (!signal.aborted && isRefused(await table.connection.move(seat, move))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
