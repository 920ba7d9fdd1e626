import { isRefused } from '../../../core/refusal.ts';
import { offer } from '../../table/panel/offers.tsx';
import type { LiveTable } from '../../table/session/live-table.ts';
import { setUpTable } from '../../table/session/set-up.ts';
import { accepted } from '../../ui/notice.tsx';

/** Another match: here if the options are the same, and otherwise at a new table. */
export async function playOn(table: LiveTable, wanted: unknown): Promise<void> {
  const { game, options: current, seats, clock, strict } = table.standing.value.view;
  if (JSON.stringify(wanted) === JSON.stringify(current)) return offer(table, 'rematch');

  const options = { ...(wanted as object) };
  const [player] = seats;
  if (seats.length > 1 || !player) {
    const { showNewTable } = await import('../new-table/new-table.tsx');
    return showNewTable(game, options);
  }
  const request = { game, options, seats: 1, clock, strict };
  const next = await setUpTable(table.game, request, [{ name: player.name }]);
  if (isRefused(next)) accepted(next);
  else location.assign(`/t/${next.id}`);
}
