import { fetchParts } from '../../client/downloads.ts';
import { fetchEvents, fetchMatches, recordUrl } from '../../client/http.ts';
import type { ConnectOptions } from '../../client/types.ts';
import { tableUrl } from '../../core/protocol/paths.ts';
import type { Refused } from '../../core/refusal.ts';
import { deviceSources } from './device-sources.ts';

/** Where a page gets a table from. Records come unread, since reading a long one would freeze it. */
export interface TableSource extends Pick<ConnectOptions, 'WebSocket' | 'probe'> {
  record(match?: number, hasProofs?: boolean): Promise<Blob | Refused>;
  /** Of every match, one a line. */
  records(): Promise<Blob | Refused>;
  matches(after: number): ReturnType<typeof fetchMatches>;
  events(after: number, upTo: number): ReturnType<typeof fetchEvents>;
}

export function sourceOf(id: string): TableSource {
  const { origin } = location;
  return (
    deviceSources.get(id) ?? {
      record: (match, hasProofs) => fetchParts(recordUrl(origin, id, match, hasProofs)),
      records: () => fetchParts(`${tableUrl(origin, id)}/records.jsonl`),
      matches: (after) => fetchMatches(origin, id, after),
      events: (after, upTo) => fetchEvents(origin, id, after, upTo),
    }
  );
}
