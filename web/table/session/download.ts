import { fetchRecord } from '../../../client/http.ts';
import { isRefused } from '../../../core/refusal.ts';
import { save } from '../../lib/save.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import { accepted } from '../../ui/notice.tsx';
import type { LiveTable } from './live-table.ts';

/** Saves the server's own record of the match, which is what `tableside verify` reads. */
export async function downloadRecord(table: LiveTable): Promise<void> {
  const record = await fetchRecord(location.origin, table.standing.value.view.id);
  if (isRefused(record)) {
    closeDialog();
    accepted(record);
    return;
  }
  const json = `${JSON.stringify(record, null, 2)}\n`;
  save(`${record.game}-${record.id}-${record.match}.json`, new Blob([json]));
}
