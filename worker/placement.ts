import { refuse } from '../core/table/refusals.ts';
import type { Env } from './env.ts';
import { RELAYS_PER_REGION } from './limits.ts';
import { reply, respond } from './reply.ts';

const TRY_RELAY = 307;
/** How long a Worker sends spectators straight to a relay, sparing the table a burst of joins. */
const REMEMBER_MS = 10_000;

const REGIONS: Readonly<Record<string, DurableObjectLocationHint>> = {
  AF: 'afr',
  AS: 'apac',
  EU: 'weur',
  NA: 'enam',
  OC: 'oc',
  SA: 'sam',
};

const crowded = new Map<string, { readonly index: number; readonly until: number }>();

/** How a table or a relay that is full sends a spectator on. It never reaches the client. */
export function tryRelay(index: number): Response {
  return new Response(null, { status: TRY_RELAY, headers: { location: String(index) } });
}

export function relayName(tableId: string, region: string, index: number): string {
  return `${tableId}/${region}/${index}`;
}

export function parseRelayName(name: string): { tableId: string; region: string; index: number } {
  const [tableId = '', region = '', index] = name.split('/');
  return { tableId, region, index: Number(index) };
}

/** Opens a socket at the table, or for a spectator of a crowded table at a relay nearby. */
export async function placeSocket(
  env: Env,
  tableId: string,
  request: Request,
  from: string,
): Promise<Response> {
  const region = REGIONS[String(request.cf?.continent)] ?? 'enam';
  const isPlayer = new URL(request.url).searchParams.has('player');
  const url = `https://object/?region=${region}&from=${from}${isPlayer ? '&player' : ''}`;
  const upgrade = { headers: { upgrade: 'websocket' }, redirect: 'manual' };
  const key = `${tableId}/${region}`;

  const known = isPlayer ? undefined : crowded.get(key);
  let response =
    known && known.until > Date.now()
      ? tryRelay(known.index)
      : await env.TABLES.getByName(tableId).fetch(url, upgrade);
  while (response.status === TRY_RELAY) {
    const index = Number(response.headers.get('location'));
    if (index >= RELAYS_PER_REGION) return respond(reply(refuse('too-many-connections')));
    remember(key, index);
    const relay = env.RELAYS.getByName(relayName(tableId, region, index), { locationHint: region });
    response = await relay.fetch(url, upgrade);
  }
  return response;
}

function remember(key: string, index: number): void {
  const now = Date.now();
  for (const [other, { until }] of crowded) if (until <= now) crowded.delete(other);
  const known = crowded.get(key);
  if (!known || known.index < index) crowded.set(key, { index, until: now + REMEMBER_MS });
}
