import type { CreatedTable, FirstView } from '../core/protocol/messages.ts';
import { tableUrl } from '../core/protocol/paths.ts';
import type { MatchRecord } from '../core/records/record.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { Done } from '../core/table/draft.ts';
import type { EventList } from '../core/table/events.ts';
import type { Command, NewTable } from '../core/table/schemas.ts';
import type { MatchList } from '../core/table/summary.ts';
import type { View } from '../core/table/view.ts';

const ANSWER_WITHIN_MS = 10_000;
/** A long record on a slow line. */
const BODY_WITHIN_MS = 120_000;
/** What Cloudflare's own page says once a Worker has had its day's requests. */
const OVER_QUOTA = /\b1027\b/;

/** Never rejects: an unreachable server, or something else answering for it, is a refusal too. */
export async function call<Body>(
  url: string,
  token?: string,
  body?: object,
  read = (response: Response) => response.json() as Promise<Body>,
): Promise<Body | Refused> {
  const late = new AbortController();
  let timer = setTimeout(() => late.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: late.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(() => late.abort(), BODY_WITHIN_MS);
    return await (response.status >= 400 ? refusalIn(response) : read(response));
  } catch {
    return refuse(late.signal.aborted ? 'timed-out' : 'connection-lost');
  } finally {
    clearTimeout(timer);
  }
}

/** Ours is JSON. Any other comes from something in front of the service. */
async function refusalIn(response: Response): Promise<Refused> {
  const text = await response.text();
  if (text.startsWith('{"error":{')) return JSON.parse(text);
  if (OVER_QUOTA.test(text)) return refuse('quota-spent');
  return refuse(response.status >= 500 ? 'server-error' : 'connection-lost');
}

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

/** Without a number, the latest match. */
export function fetchRecord(
  origin: string,
  tableId: string,
  match?: number,
): Promise<MatchRecord | Refused> {
  return call(`${tableUrl(origin, tableId)}/record${match === undefined ? '' : `?match=${match}`}`);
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
