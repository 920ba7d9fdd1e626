import { fetchEvents, fetchMatches, fetchRecord } from '../../client/http.ts';
import type { ConnectOptions } from '../../client/types.ts';

/** Where a page gets a table from. */
export interface TableSource extends Pick<ConnectOptions, 'WebSocket' | 'probe'> {
  record(match?: number): ReturnType<typeof fetchRecord>;
  matches(after: number): ReturnType<typeof fetchMatches>;
  events(after: number, upTo: number): ReturnType<typeof fetchEvents>;
}

/** By id, the tables that run in this page. */
export const deviceSources = new Map<string, TableSource>();

export function sourceOf(id: string): TableSource {
  const { origin } = location;
  return (
    deviceSources.get(id) ?? {
      record: (match) => fetchRecord(origin, id, match),
      matches: (after) => fetchMatches(origin, id, after),
      events: (after, upTo) => fetchEvents(origin, id, after, upTo),
    }
  );
}
