import { isRefused } from '../../../core/refusal.ts';
import { save } from '../../lib/save.ts';
import { sourceOf } from '../../lib/table-source.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import { accepted } from '../../ui/notice.tsx';
import type { LiveTable } from './live-table.ts';
import { recordFile } from './record-file.ts';

/** Saves the server's own record of a match, which is what `tableside verify` reads. */
export async function downloadRecord(table: LiveTable, match?: number): Promise<void> {
  const record = await sourceOf(table.standing.value.view.id).record(match);
  if (isRefused(record)) {
    closeDialog();
    accepted(record);
    return;
  }
  const { name, text } = recordFile(record);
  save(name, new Blob([text]));
}
