import { offer } from '../../table/panel/offers.tsx';
import type { LiveTable } from '../../table/session/live-table.ts';

/** Offers another match at this table: the same again, or the next level if the options differ. */
export function playOn(table: LiveTable, wanted: unknown): Promise<void> {
  const isSame = JSON.stringify(wanted) === JSON.stringify(table.standing.value.view.options);
  return offer(table, 'rematch', isSame ? undefined : true);
}
