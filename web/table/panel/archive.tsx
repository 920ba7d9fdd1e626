import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { save } from '../../lib/save.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { Await } from '../../ui/loading.tsx';
import { fetchArchive } from '../records/download.ts';
import type { RecordsFile } from '../records/files.worker.ts';
import { t } from '../strings/index.ts';

/** Fetches all of a table's matches, and offers them as one ZIP file. */
export function Archive(props: { readonly tableId: string; readonly count: number }): JSX.Element {
  const { tableId, count } = props;
  return (
    <Dialog title={t().downloadAll}>
      <Await from={useCallback(() => fetchArchive(tableId), [tableId])}>
        {(file) => (
          <>
            <p>{t().archiveDetail(count)}</p>
            <Button look="primary" onClick={() => saveArchive(file)}>
              {t().saveArchive}
            </Button>
          </>
        )}
      </Await>
    </Dialog>
  );
}

function saveArchive({ name, content }: RecordsFile): void {
  closeDialog();
  save(name, content);
}
