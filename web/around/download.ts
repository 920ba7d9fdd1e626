import { fetchRecord } from '../../client/http.ts';
import { isRefused } from '../../core/refusal.ts';
import { closeDialog } from '../parts/dialog.tsx';
import { accepted } from '../table/notice.tsx';
import type { Table } from '../table/table.ts';

/** Saves the server's own record of the match, which is what `tableside verify` reads. */
export async function downloadRecord(table: Table): Promise<void> {
  const record = await fetchRecord(location.origin, table.standing.value.view.id);
  if (isRefused(record)) {
    closeDialog();
    accepted(record);
    return;
  }
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([`${JSON.stringify(record, null, 2)}\n`])),
    download: `${record.game}-${record.id}-${record.match}.json`,
  }).click();
}
