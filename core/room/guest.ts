import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { PROTOCOL_VERSION, type Role, type ServerFrame } from '../protocol.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { ClientFrame, Numbered, readJson } from '../schemas.ts';
import { refuse } from '../table/refusals.ts';
import { type Bucket, type Rate, spend } from './bucket.ts';
import type { Outlet, Peer } from './ports.ts';

/** One socket, at a table or at a relay. */
export interface Guest extends Bucket {
  readonly peer: Peer;
  /** Of its tokens. Null until it has said hello. */
  hashes: readonly string[] | null;
  role: Role;
  spokeAt: number;
  /** Pays for the frames that are too fast or too large. */
  readonly patience: Bucket;
}

/** How many times its burst a socket may go over its rate before it is closed. */
const PATIENCE_BURSTS = 25;

export const NO_ROLE: Role = { seats: [], host: null };

export function newGuest(peer: Peer, hashes: readonly string[] | null, spokeAt: number): Guest {
  return { peer, hashes, role: NO_ROLE, spokeAt, fullAt: 0, patience: { fullAt: 0 } };
}

export function heardAt(guest: Guest): number {
  return Math.max(guest.spokeAt, guest.peer.pingedAt());
}

export function tell(outlet: Outlet, frame: ServerFrame): void {
  outlet.send(JSON.stringify(frame));
}

/** Closes a socket whose client is not to come back. */
export function sendOff(peer: Peer, reason: 'deleted' | 'outdated'): void {
  tell(peer, { type: 'bye', reason });
  peer.close();
}

/** Returns a frame that is fit to act on. Any other is answered here. */
export function admitFrame(
  guest: Guest,
  data: string | ArrayBuffer,
  rate: Rate,
  now: number,
): ClientFrame | null {
  const turnDown = (refused: Refused, id?: number): null => {
    tell(guest.peer, { type: 'refused', id, ...refused });
    return null;
  };
  guest.spokeAt = now;
  const isTooFast = spend(guest, rate, now) > 0;
  const size = typeof data === 'string' ? data.length : data.byteLength;
  const isTooLarge = size > MAX_MESSAGE_BYTES;
  if ((isTooFast || isTooLarge) && isFlooding(guest, size, rate, now)) {
    guest.peer.close();
    return null;
  }
  if (isTooLarge) return turnDown(refuse('too-large'));
  if (typeof data !== 'string') return turnDown(refuse('malformed'));
  if (isTooFast) return turnDown(refuse('too-fast'), idIn(data));

  const parsed = readJson(ClientFrame, data);
  if (isRefused(parsed)) return turnDown(parsed, idIn(data));
  const frame = parsed.value;
  if (frame.type === 'command') {
    return guest.hashes ? frame : turnDown(refuse('no-greeting'), frame.id);
  }
  if (frame.protocol === PROTOCOL_VERSION) return frame;
  sendOff(guest.peer, 'outdated');
  return null;
}

function isFlooding(guest: Guest, size: number, rate: Rate, now: number): boolean {
  const patience = { ...rate, burst: rate.burst * PATIENCE_BURSTS };
  return spend(guest.patience, patience, now, Math.max(1, size / MAX_MESSAGE_BYTES)) > 0;
}

/** Lets a sender tell which command was refused, even one that did not fit the schema. */
function idIn(data: string): number | undefined {
  const parsed = readJson(Numbered, data);
  return isRefused(parsed) ? undefined : parsed.value.id;
}
