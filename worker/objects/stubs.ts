// How the Worker and the objects reach each other.
import { exports } from 'cloudflare:workers';
import type { Region } from '../../core/regions.ts';
import { mayExist } from '../base-object.ts';
import { isId } from '../ids.ts';

type Stub<Name extends Cloudflare.GlobalProps['durableNamespaces']> = ReturnType<
  Cloudflare.Exports[Name]['getByName']
>;
export type TableStub = Stub<'TableObject'>;
export type PlayerStub = Stub<'PlayerObject'>;

export const TRY_RELAY = 307;
export const LOBBY_NAME = 'lobby';

export function lobby(): Stub<'LobbyObject'> {
  return exports.LobbyObject.getByName(LOBBY_NAME);
}

export function pairing(): Stub<'PairingObject'> {
  return exports.PairingObject.getByName('pairing');
}

export function heartbeat(): Stub<'UptimeObject'> {
  return exports.UptimeObject.getByName('uptime');
}

/** A new table is made in the region that its first call names, or else near its caller. */
export function table(id: string, locationHint?: Region): TableStub {
  return exports.TableObject.getByName(id, { locationHint });
}

/** For an id that comes from outside: false if it is plain that there is no such table. */
export async function mayBeTable(id: string): Promise<boolean> {
  return isId(id) && mayExist('TableObject', exports.TableObject.idFromName(id));
}

export type TournamentStub = Stub<'TournamentObject'>;

export function tournament(id: string): TournamentStub {
  return exports.TournamentObject.getByName(id);
}

export async function mayBeTournament(id: string): Promise<boolean> {
  return isId(id) && mayExist('TournamentObject', exports.TournamentObject.idFromName(id));
}

export function codes(): Stub<'CodesObject'> {
  return exports.CodesObject.getByName('codes');
}

export function player(id: string): PlayerStub {
  return exports.PlayerObject.getByName(id);
}

export function mayBePlayer(id: string): Promise<boolean> {
  return mayExist('PlayerObject', exports.PlayerObject.idFromName(id));
}

export interface RelayAddress {
  readonly tableId: string;
  readonly region: Region;
  readonly index: number;
}

export function relayName({ tableId, region, index }: RelayAddress): string {
  return `${tableId}/${region}/${index}`;
}

export function parseRelayName(name: string): RelayAddress {
  const [tableId = '', region, index] = name.split('/');
  return { tableId, region: region as Region, index: Number(index) };
}

export function relay(address: RelayAddress): Stub<'RelayObject'> {
  return exports.RelayObject.getByName(relayName(address), { locationHint: address.region });
}

/** How a table or a relay that is full sends a spectator on. It never reaches the client. */
export function tryRelay(index: number): Response {
  return new Response(null, { status: TRY_RELAY, headers: { location: String(index) } });
}
