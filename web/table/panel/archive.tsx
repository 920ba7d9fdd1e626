import { strToU8, type Zippable, zipSync } from 'fflate';
import pLimit from 'p-limit';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchRecord } from '../../../core/records/record.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import { save } from '../../lib/save.ts';
import { sourceOf } from '../../lib/table-source.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog } from '../../ui/dialog.tsx';
import { Await } from '../../ui/loading.tsx';
import { fileStem, recordFile } from '../session/record-file.ts';
import { t } from '../strings/index.ts';

const REQUESTS_AT_ONCE = 4;

/** Fetches all of a table's matches, and offers them as one ZIP file. */
export default function Archive(props: {
  readonly tableId: string;
  readonly count: number;
}): JSX.Element {
  const { tableId, count } = props;
  const fetchAll = useMemo(() => recordFetcher(tableId, count), [tableId, count]);
  return (
    <Await from={fetchAll}>
      {(records) => (
        <>
          <p>{t().archiveDetail(count)}</p>
          <Button look="primary" onClick={() => saveArchive(records)}>
            {t().saveArchive}
          </Button>
        </>
      )}
    </Await>
  );
}

/** A second attempt asks only for the records that the first did not get. */
function recordFetcher(tableId: string, count: number): () => Promise<MatchRecord[] | Refused> {
  const records: MatchRecord[] = [];
  return async () => {
    let refusal: Refused | undefined;
    await pLimit(REQUESTS_AT_ONCE).map(Array(count).keys(), async (index) => {
      if (refusal || records[index]) return;
      const answer = await sourceOf(tableId).record(index + 1);
      if (isRefused(answer)) refusal = answer;
      else records[index] = answer;
    });
    return refusal ?? records;
  };
}

function saveArchive(records: readonly MatchRecord[]): void {
  const files: Zippable = {};
  for (const record of records) {
    const { name, text } = recordFile(record);
    files[name] = [strToU8(text), { mtime: record.startedAt }];
  }
  const name = `${fileStem(records[0] as MatchRecord, `${records.length}-matches`)}.zip`;
  closeDialog();
  save(name, new Blob([zipSync(files)], { type: 'application/zip' }));
}
