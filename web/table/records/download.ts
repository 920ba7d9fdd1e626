import { isRefused, type Refused } from '../../../core/refusal.ts';
import { inWorker } from '../../lib/in-worker.ts';
import { save } from '../../lib/save.ts';
import { sourceOf } from '../../lib/table-source.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import { accepted } from '../../ui/notice.tsx';
import type { FileJob, RecordsFile } from './files.worker.ts';

async function fileOf(json: Blob | Refused, as: FileJob['as']): Promise<RecordsFile | Refused> {
  if (isRefused(json)) return json;
  const worker = new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' });
  return inWorker<FileJob, RecordsFile>(worker, { json, as });
}

/** Saves the server's own record of a match, which is what `tableside verify` reads. */
export async function downloadRecord(tableId: string, match?: number): Promise<void> {
  const file = await fileOf(await sourceOf(tableId).record(match), 'json');
  if (!isRefused(file)) return save(file.name, file.content);
  closeDialog();
  accepted(file);
}

/** All of a table's matches. */
export async function fetchArchive(tableId: string): Promise<RecordsFile | Refused> {
  return fileOf(await sourceOf(tableId).records(), 'zip');
}
