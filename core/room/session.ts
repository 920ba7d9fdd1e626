import { AWAY_AFTER_MS, LINE_COST, MAX_MESSAGE_BYTES } from '../limits.ts';
import { PROTOCOL_VERSION, type ServerFrame } from '../protocol/messages.ts';
import { ClientFrame, Numbered } from '../protocol/schemas.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { readJson } from '../schemas.ts';
import type { Done } from '../table/draft.ts';
import type { Role } from '../table/people.ts';
import { refuse } from '../table/refusals.ts';
import type { Greeting, Peer, Recipient } from './ports.ts';
import { type Bucket, type Rate, reprice, spend } from './token-bucket.ts';

/** One socket, at a table or at a relay. */
export interface Session extends Bucket {
  readonly peer: Peer;
  /** Of its tokens. Null until it has said hello. */
  hashes: readonly string[] | null;
  role: Role;
  spokeAt: number;
  /** When its page went out of sight, or Infinity while it is in view. */
  hiddenAt: number;
  /** Pays for the frames that are too fast or too large. */
  readonly excess: Bucket;
}

/** How many times its burst a socket may go over its rate before it is closed. */
const EXCESS_BURSTS = 25;

/** Someone who moves and turns to another tab is still told of the computer's answer. */
const LOOKS_ON_MS = 5000;
/** A program that only listens, and seldom pings, still watches. */
export const LOOKING_SILENCE_MS = 90_000;

export const NO_ROLE: Role = { seats: [], people: [], host: null };

/** With a greeting, the socket has outlived a hibernation, and when it last spoke is not known. */
export function newSession(peer: Peer, now: number, greeting?: Greeting): Session {
  return {
    peer,
    hashes: greeting?.hashes ?? null,
    role: NO_ROLE,
    spokeAt: greeting ? 0 : now,
    // One that has not said hello has not said that it is looking.
    hiddenAt: !greeting || greeting.isHidden ? -Infinity : Infinity,
    fullAt: 0,
    excess: { fullAt: 0 },
  };
}

export function heardAt(session: Session): number {
  return Math.max(session.spokeAt, session.peer.pingedAt());
}

export function isLive(session: Session, now: number): boolean {
  // In brisk play this spares a call into the runtime.
  return now - session.spokeAt < AWAY_AFTER_MS || now - session.peer.pingedAt() < AWAY_AFTER_MS;
}

export function isLooking(session: Session, now: number): boolean {
  return now - session.hiddenAt < LOOKS_ON_MS && now - heardAt(session) < LOOKING_SILENCE_MS;
}

/** Whether a page with one of these tokens is on the screen at this moment, with a live socket. */
export function isAnyInView(
  sessions: Iterable<Session>,
  hashes: readonly string[],
  now: number,
): boolean {
  return [...sessions].some(
    (session) =>
      session.hashes?.some((hash) => hashes.includes(hash)) &&
      session.hiddenAt === Infinity &&
      isLive(session, now),
  );
}

export function noteGreeting(session: Session, greeting: Greeting): void {
  session.hiddenAt = greeting.isHidden ? Math.min(session.hiddenAt, session.spokeAt) : Infinity;
  session.hashes = greeting.hashes;
  session.peer.remember(greeting);
}

export function sendFrame(recipient: Recipient, frame: ServerFrame): void {
  recipient.send(JSON.stringify(frame));
}

export function sendAnswer(peer: Peer, id: number, answer: Done | Refused): void {
  sendFrame(
    peer,
    isRefused(answer) ? { type: 'refused', id, ...answer } : { type: 'done', id, ...answer },
  );
}

/** Closes a socket whose client is not to come back. */
export function closeWith(peer: Peer, reason: 'deleted' | 'outdated'): void {
  sendFrame(peer, { type: 'bye', reason });
  peer.close();
}

/** Returns a frame that is fit to act on. Any other is answered here. */
export function admitFrame(
  session: Session,
  data: string | ArrayBuffer,
  rate: Rate,
  now: number,
): ClientFrame | null {
  const reject = (refused: Refused, id?: number): null => {
    sendFrame(session.peer, { type: 'refused', id, ...refused });
    return null;
  };
  session.spokeAt = now;
  const isTooFast = spend(session, rate, now) > 0;
  const size = typeof data === 'string' ? data.length : data.byteLength;
  const isTooLarge = size > MAX_MESSAGE_BYTES;
  if ((isTooFast || isTooLarge) && isFlooding(session, size, rate, now)) {
    session.peer.close();
    return null;
  }
  if (isTooLarge) return reject(refuse('too-large'));
  if (typeof data !== 'string') return reject(refuse('malformed'));
  if (isTooFast) return reject(refuse('too-fast'), idIn(data));

  const parsed = readJson(ClientFrame, data);
  if (isRefused(parsed)) return reject(parsed, idIn(data));
  const frame = parsed.value;
  if (frame.type === 'command') {
    if (frame.command.type === 'say') reprice(session, rate, LINE_COST);
    return session.hashes ? frame : reject(refuse('no-greeting'), frame.id);
  }
  if (frame.protocol === PROTOCOL_VERSION) return frame;
  closeWith(session.peer, 'outdated');
  return null;
}

function isFlooding(session: Session, size: number, rate: Rate, now: number): boolean {
  const excess = { ...rate, burst: rate.burst * EXCESS_BURSTS };
  return spend(session.excess, excess, now, Math.max(1, size / MAX_MESSAGE_BYTES)) > 0;
}

/** Lets a sender tell which command was refused, even one that did not fit the schema. */
function idIn(data: string): number | undefined {
  const parsed = readJson(Numbered, data);
  return isRefused(parsed) ? undefined : parsed.value.id;
}
