import type { MatchRecord } from '../../../core/records/record.ts';
import { takeJob } from '../../lib/in-worker.ts';

/** Few enough for a phone to read without a pause. */
const MOVES_PER_PART = 1000;

/** A record without its moves, and those as JSON. */
export interface SplitRecord {
  readonly rest: Omit<MatchRecord, 'moves'>;
  readonly parts: readonly Blob[];
}

takeJob(async (json: Blob): Promise<SplitRecord> => {
  const { moves, ...rest }: MatchRecord = JSON.parse(await json.text());
  const parts: Blob[] = [];
  while (moves.length > parts.length * MOVES_PER_PART) {
    const from = parts.length * MOVES_PER_PART;
    parts.push(new Blob([JSON.stringify(moves.slice(from, from + MOVES_PER_PART))]));
  }
  return { rest, parts };
});
