// A table's page runs this inline, so that its socket opens while its scripts download.
import { SEAT_LINK, socketUrl, tableIdIn, tableUrl } from '../core/protocol/paths.ts';
import { SAVED_PREFIX, STORAGE_PREFIX } from './lib/storage-keys.ts';

declare global {
  interface Window {
    dialled?: WebSocket;
  }
}

const { origin, pathname, hash } = location;
const id = tableIdIn(pathname) ?? '';

function hasTokens(): boolean {
  const saved = localStorage.getItem(STORAGE_PREFIX + SAVED_PREFIX + id);
  return JSON.parse(saved ?? '{}').tokens?.length > 0;
}

try {
  const isPlayer = pathname.startsWith('/t/') && (hash.includes(SEAT_LINK) || hasTokens());
  window.dialled = new WebSocket(socketUrl(tableUrl(origin, id), isPlayer));
} catch {
  // Where storage is denied, the page dials for itself.
}
