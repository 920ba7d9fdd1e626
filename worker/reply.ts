import { isRefused } from '../core/refusal.ts';
import type { TableRefusalCode } from '../core/table/refusals.ts';
import type { TournamentRefusalCode } from '../core/tournament/refusals.ts';

/** An answer as it crosses from an object to the Worker: already encoded, so it is encoded once. */
export interface Reply {
  readonly status: number;
  readonly body: string;
}

const STATUSES = new Map<string, number>(
  Object.entries({
    malformed: 400,
    'unknown-game': 400,
    'bad-options': 400,
    'bad-seat-count': 400,
    'unknown-bot': 400,
    'bot-needs-token': 400,
    'no-token': 401,
    'not-operator': 401,
    barred: 403,
    'not-invited': 403,
    removed: 403,
    'not-host': 403,
    'not-seated': 403,
    'not-commentator': 403,
    'players-apart': 403,
    'chat-off': 403,
    silenced: 403,
    'no-table': 404,
    'no-route': 404,
    'table-full': 409,
    'match-under-way': 409,
    'series-under-way': 409,
    'not-yet': 409,
    'offer-paused': 409,
    'no-match': 409,
    'not-playing': 409,
    'stale-ticket': 409,
    'stale-match': 409,
    'stale-offer': 409,
    'offer-open': 409,
    'bad-code': 400,
    'bad-result': 400,
    'no-name': 400,
    'needs-two-seats': 400,
    'too-few-seats': 400,
    'too-few-levels': 400,
    'not-a-race': 400,
    'not-a-knockout': 400,
    'not-a-round-robin': 400,
    'ends-by-itself': 400,
    'not-organiser': 403,
    'not-entrant': 403,
    'no-invitation': 403,
    'entrant-removed': 403,
    'no-tournament': 404,
    'no-code': 404,
    'entry-closed': 409,
    'tournament-full': 409,
    'tournament-over': 409,
    'round-under-way': 409,
    'stale-round': 409,
    'result-settled': 409,
    'too-large': 413,
    'no-upgrade': 426,
    'too-fast': 429,
    'chat-too-fast': 429,
    'too-many-connections': 429,
    'server-error': 500,
    'quota-spent': 503,
    'storage-full': 503,
    'storage-damaged': 503,
  } satisfies Partial<Record<TableRefusalCode | TournamentRefusalCode, number>>),
);

/** What the rules of a game, or of the table, do not allow. */
const NOT_ALLOWED = 422;

export function reply(answer: object, status = 200): Reply {
  return {
    status: isRefused(answer) ? (STATUSES.get(answer.error.code) ?? NOT_ALLOWED) : status,
    body: JSON.stringify(answer),
  };
}

export function respond({ status, body }: Reply, retryAfterMs = 5000): Response {
  return new Response(body, {
    status,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...(status === 401 && { 'www-authenticate': 'Bearer' }),
      ...(status === 429 && { 'retry-after': String(Math.ceil(retryAfterMs / 1000)) }),
    },
  });
}
