import { strToU8, type Zippable, zipSync } from 'fflate';
import type { MatchRecord } from '../../../core/records/record.ts';
import { takeJob } from '../../lib/in-worker.ts';
import { archiveName, recordName } from './file-names.ts';

export interface FileJob {
  /** Records, one a line. */
  readonly json: Blob;
  readonly as: 'json' | 'zip';
}

export interface RecordsFile {
  readonly name: string;
  readonly content: Blob;
}

const indented = (record: MatchRecord): string => `${JSON.stringify(record, null, 2)}\n`;

function zip(records: readonly MatchRecord[]): Blob {
  const files: Zippable = {};
  for (const record of records)
    files[recordName(record)] = [strToU8(indented(record)), { mtime: record.startedAt }];
  return new Blob([zipSync(files)], { type: 'application/zip' });
}

takeJob(async ({ json, as }: FileJob): Promise<RecordsFile> => {
  const lines = (await json.text()).trimEnd().split('\n');
  const records: MatchRecord[] = lines.map((line) => JSON.parse(line));
  const first = records[0] as MatchRecord;
  return as === 'zip'
    ? { name: archiveName(first, records.length), content: zip(records) }
    : { name: recordName(first), content: new Blob([indented(first)]) };
});
