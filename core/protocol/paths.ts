/** What a path names as a table, whether or not there is one. */
export function tableIdIn(path: string): string | undefined {
  return /^\/(?:api\/tables|t|embed)\/([^/]+)/.exec(path)?.[1];
}

export function tableUrl(origin: string, tableId: string): string {
  return `${origin}/api/tables/${encodeURIComponent(tableId)}`;
}

/** A fragment that starts with this carries a seat's token. Any other is an invitation. */
export const SEAT_LINK = 'seat=';

/** Of an object's socket, from the object's own URL. A player's is never sent to a relay. */
export function socketUrl(url: string, isPlayer: boolean): string {
  return `${url.replace('http', 'ws')}/socket${isPlayer ? '?player' : ''}`;
}

/** Of a tournament's page. */
export function tournamentPath(id: string): string {
  return `/e/${id}`;
}

export function tournamentUrl(origin: string, id: string): string {
  return `${origin}/api/tournaments/${encodeURIComponent(id)}`;
}

/** Starts the id of a table that one browser keeps for itself. No server's id has a hyphen. */
export const DEVICE_ID_PREFIX = 'device-';

export function isOnDevice(tableId: string): boolean {
  return tableId.startsWith(DEVICE_ID_PREFIX);
}

/** The page with nothing in it, which the service worker keeps. */
export const SHELL_PATH = '/shell';

export function tournamentIdIn(path: string): string | undefined {
  return /^\/(?:api\/tournaments|e)\/([^/]+)/.exec(path)?.[1];
}
