import type { MatchRecord, RecordedMove } from '../../../core/records/record.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import { refuse } from '../../../core/table/client-refusals.ts';
import { inWorker } from '../../lib/in-worker.ts';
import { sourceOf } from '../../lib/table-source.ts';
import type { SplitRecord } from './split.worker.ts';

/** Up to this size, reading a record takes less time than starting a worker. */
const SHORT_BYTES = 500_000;

/** For replaying, and so without the throws' proofs, which are most of a record. */
export async function loadRecord(tableId: string, match: number): Promise<MatchRecord | Refused> {
  const json = await sourceOf(tableId).record(match, false);
  return isRefused(json) ? json : readRecord(json);
}

/** A long record is read in parts, so that the page answers meanwhile. */
export async function readRecord(json: Blob): Promise<MatchRecord | Refused> {
  if (json.size <= SHORT_BYTES)
    return new Response(json).json().catch(() => refuse('server-error'));
  const worker = new Worker(new URL('./split.worker.ts', import.meta.url), { type: 'module' });
  const split = await inWorker<Blob, SplitRecord>(worker, json);
  if (isRefused(split)) return split;
  const moves: RecordedMove[] = [];
  for (const part of split.parts) moves.push(...JSON.parse(await part.text()));
  return { ...split.rest, moves };
}
