import { type Refused, refuser } from '../core/refusal.ts';

export interface Link {
  readonly origin: string;
  readonly id: string;
  /** Present in a link that offers a seat. */
  readonly invite?: string;
  /** Present in a link to one match. */
  readonly match?: number;
}

const TABLE_PATH = /^\/(?:t|embed|api\/tables)\/(\w+)(?:\/record)?\/?$/;

const refuse = refuser({
  'bad-link': "That is not a table's link, which looks like https://example.com/t/<id>.",
});

/** Reads the address of a table's page, its embedded board, its view or its record. */
export function readLink(text: string): Link | Refused {
  const url = URL.canParse(text) ? new URL(text) : null;
  const id = url && /^https?:$/.test(url.protocol) && TABLE_PATH.exec(url.pathname)?.[1];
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
