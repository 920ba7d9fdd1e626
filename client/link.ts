import { isRefused, type Refused, refuser } from '../core/refusal.ts';

export interface Link {
  readonly origin: string;
  readonly id: string;
  /** Present in a link that offers a seat. */
  readonly invite?: string;
  /** Present in a link to one match. */
  readonly match?: number;
}

const TABLE_PATH = /^\/(?:t|embed|api\/tables)\/(\w+)(?:\/record)?\/?$/;
const TOURNAMENT_PATH = /^\/(?:e|api\/tournaments)\/(\w+)(?:\/projector)?\/?$/;

const refuse = refuser({
  'bad-link': "That is not a table's link, which looks like https://example.com/t/<id>.",
});

/** Reads the address of a table's page, its embedded board, its view or its record. */
export function readLink(text: string): Link | Refused {
  return readAs(TABLE_PATH, text);
}

/** Null unless it is the address of a tournament's page or view. */
export function readTournamentLink(text: string): Link | null {
  const link = readAs(TOURNAMENT_PATH, text);
  return isRefused(link) ? null : link;
}

function readAs(path: RegExp, text: string): Link | Refused {
  const url = URL.canParse(text) ? new URL(text) : null;
  const id = url && /^https?:$/.test(url.protocol) && path.exec(url.pathname)?.[1];
  if (!id) return refuse('bad-link');
  const match = url.searchParams.get('match');
  if (match !== null && !/^\d+$/.test(match)) return refuse('bad-link');
  return {
    origin: url.origin,
    id,
    ...(url.hash && { invite: url.hash.slice(1) }),
    ...(match && { match: Number(match) }),
  };
}
