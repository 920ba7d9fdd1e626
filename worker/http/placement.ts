import { IP_HEADER } from '../../core/protocol/address.ts';
import { nearestRegion, type Region } from '../../core/regions.ts';
import { refuse } from '../../core/table/refusals.ts';
import { RELAYS_PER_REGION } from '../limits.ts';
import { relay, TRY_RELAY, table, tryRelay } from '../objects/stubs.ts';
import type { Reply } from '../reply.ts';
import { arrivalUrl } from '../sockets/arrival.ts';
import { pacer } from './pacer.ts';
import { reject } from './request.ts';

/** How long a Worker sends spectators straight to a relay, sparing the table a burst of joins. */
const REMEMBER_MS = 10_000;
/** About what one object can take. */
const MS_PER_SPECTATOR = 1;

/** By table and region, the relay that the latest spectator was sent to. */
const crowded = new Map<string, { readonly index: number; readonly until: number }>();
const paceJoin = pacer(MS_PER_SPECTATOR);

/** Opens a socket at the table, or for a spectator of a crowded or distant table at a relay nearby. */
export async function placeSocket(
  tableId: string,
  request: Request,
  address: string,
): Promise<Response> {
  const region = regionOf(request);
  const isPlayer = new URL(request.url).searchParams.has('player');
  const url = arrivalUrl({ region, isPlayer });
  const upgrade = { headers: { upgrade: 'websocket', [IP_HEADER]: address }, redirect: 'manual' };

  if (!isPlayer) await paceJoin();
  const known = isPlayer ? null : recall(tableId, region);
  let response = known === null ? await table(tableId).fetch(url, upgrade) : tryRelay(known);
  while (response.status === TRY_RELAY) {
    const index = Number(response.headers.get('location'));
    if (index >= RELAYS_PER_REGION) reject(refuse('too-many-connections'));
    remember(tableId, region, index);
    response = await relay({ tableId, region, index }).fetch(url, upgrade);
  }
  return response;
}

/** A crowded table's view from a relay nearby, or null if the table itself has to be asked. */
export async function relayedView(tableId: string, request: Request): Promise<Reply | null> {
  const region = regionOf(request);
  const index = recall(tableId, region);
  if (index === null) return null;
  return relay({ tableId, region, index })
    .view()
    .catch(() => null);
}

/** Self-hosted, nobody's place is known, so all are in one region. */
export function regionOf({ cf }: Request): Region {
  return cf?.latitude ? nearestRegion([Number(cf.latitude), Number(cf.longitude)]) : 'enam';
}

function recall(tableId: string, region: Region): number | null {
  const known = crowded.get(`${tableId}/${region}`);
  return known && known.until > Date.now() ? known.index : null;
}

function remember(tableId: string, region: Region, index: number): void {
  const now = Date.now();
  for (const [key, { until }] of crowded) if (until <= now) crowded.delete(key);
  if (index <= (recall(tableId, region) ?? -1)) return;
  crowded.set(`${tableId}/${region}`, { index, until: now + REMEMBER_MS });
}
