import type { CreatedTable, FirstView } from '../core/protocol/messages.ts';
import { tableUrl } from '../core/protocol/paths.ts';
import type { MatchRecord } from '../core/records/record.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import type { Done } from '../core/table/draft.ts';
import type { EventList } from '../core/table/events.ts';
import type { Command, NewTable } from '../core/table/schemas.ts';
import type { MatchList } from '../core/table/summary.ts';
import type { View } from '../core/table/view.ts';
import { call } from './call.ts';

export function createTable(
  origin: string,
  token: string,
  table: NewTable,
): Promise<CreatedTable | Refused> {
  return call(`${origin}/api/tables`, token, table);
}

export async function fetchView(origin: string, tableId: string): Promise<FirstView | Refused> {
  const answer = await call<View & { now: number }>(tableUrl(origin, tableId));
  if (isRefused(answer)) return answer;
  const { now, ...view } = answer;
  return { view, now };
}

export function recordUrl(
  origin: string,
  tableId: string,
  match?: number,
  hasProofs = true,
): string {
  const query = new URLSearchParams({
    ...(match !== undefined && { match: `${match}` }),
    ...(!hasProofs && { proofs: '0' }),
  });
  return `${tableUrl(origin, tableId)}/record?${query}`;
}

/** Without a number, the latest match. */
export function fetchRecord(
  origin: string,
  tableId: string,
  match?: number,
): Promise<MatchRecord | Refused> {
  return call(recordUrl(origin, tableId, match));
}

/** A page of the table's matches. `after` is the `next` of the page before. */
export function fetchMatches(
  origin: string,
  tableId: string,
  after = 0,
): Promise<MatchList | Refused> {
  return call(`${tableUrl(origin, tableId)}/matches?after=${after}`);
}

/** The first page of the events after one number and up to another. */
export function fetchEvents(
  origin: string,
  tableId: string,
  after: number,
  upTo: number,
): Promise<EventList | Refused> {
  return call(`${tableUrl(origin, tableId)}/events?after=${after}&upTo=${upTo}`);
}

export function postCommand(
  origin: string,
  tableId: string,
  token: string,
  command: Command,
): Promise<Done | Refused> {
  return call(`${tableUrl(origin, tableId)}/commands`, token, command);
}
