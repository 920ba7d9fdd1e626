import type { Refused } from '../refusal.ts';
import type { AudienceLine } from '../table/audience.ts';
import type { Said } from '../table/chat.ts';
import type { MatchLog } from '../table/draft.ts';
import type { TableEvent } from '../table/events.ts';
import type { CommandOf } from '../table/schemas.ts';
import type { Secrets } from '../table/secrets.ts';
import type { MatchSummary } from '../table/summary.ts';
import type { Gap, Uptime } from '../table/uptime.ts';
import type { View } from '../table/view.ts';

/** One accepted command. It is stored whole or not at all. */
export interface Write {
  readonly entry?: {
    /** Of the last event. */
    readonly seq: number;
    /** A JSON array, which is also the frame that clients get. */
    readonly events: string;
    /** The view after these events, now and then, so that waking replays little. */
    readonly snapshot?: View;
  };
  readonly secrets?: Secrets;
  /** A match that these events have ended. */
  readonly match?: MatchSummary;
  readonly said?: Said;
}

/** All that a table keeps of its audience, which is stored as one value. */
export interface StoredAudience {
  readonly lines: readonly AudienceLine[];
  /** By person. */
  readonly silenced: readonly string[];
  /** The secret in the commentator's link, once the host has asked for it. */
  readonly key: string | null;
  readonly diagram: unknown;
}

/** A spectator's command that only the table can answer, with the hash of its sender's token. */
export interface Forwarded {
  readonly hash: string | null;
  readonly command: CommandOf<'say' | 'show'>;
}

export interface Store {
  /** The secrets, the latest snapshot and the events from it on. Null if there is no table. */
  load(): (MatchLog & { readonly secrets: Secrets }) | null;
  /** Throws if the write failed, having changed nothing. */
  save(write: Write): void;
  /** When a write first failed, if none has gone through since. */
  refusedAt(): number | null;
  /** The snapshot stored with event `seq`, and the events from there to `lastSeq` or the end. */
  history(seq: number, lastSeq?: number): MatchLog;
  /** The finished matches after the one with that number, oldest first, and all unless limited. */
  matches(after: number, limit?: number): MatchSummary[];
  /** The latest lines, oldest first. */
  chat(): Said[];
  /** The events of so many commands, from the one that includes event `seq`. */
  eventsFrom(seq: number, commands: number): readonly TableEvent[];
  audience(): StoredAudience | undefined;
  /** Throws if the write failed. */
  saveAudience(audience: StoredAudience): void;
  erase(): void;
}

/** Anything that takes frames: a socket, or a relay that passes them on to its own. */
export interface Recipient {
  /** Never throws. A frame to a peer that has gone is dropped. */
  send(frame: string): void;
}

/** How many spectators a relay serves. */
export interface RelayLoad {
  readonly watching: number;
  /** Whether any of them has the page in view. */
  readonly isLookedAt: boolean;
}

/** What a client's `hello` said. */
export interface Greeting {
  /** Of its tokens. */
  readonly hashes: readonly string[];
  readonly isHidden: boolean;
  readonly topics?: readonly string[];
}

export interface Peer extends Recipient {
  close(): void;
  /** Keeps it for as long as the socket lives, through any hibernation. */
  remember(greeting: Greeting): void;
  /** When the runtime last answered the peer's ping, or 0. */
  pingedAt(): number;
}

export interface Scheduler {
  now(): number;
  /** Runs a task soon, unless the object is evicted first. */
  later(delayMs: number, task: () => void): void;
}

export interface Runtime extends Scheduler {
  /** Changes with each deployment. */
  readonly version: string;
}

/** What a listed table tells the lobby. */
export interface TableNews {
  readonly game: string;
  /** The number and time of its latest event. */
  readonly seq: number;
  readonly at: number;
  readonly isOpen: boolean;
  readonly isLive: boolean;
  readonly isOver: boolean;
  readonly isAnyoneAway: boolean;
  readonly watching: number;
  /** As JSON, which the lobby reads only if it shows the table. */
  readonly view: string;
}

/** What a listed table keeps of its place in the lobby. */
export interface StoredListing {
  readonly isShown: boolean;
  /** By person, for the host and the players who have no socket. */
  readonly requestedAt: Readonly<Record<string, number>>;
}

export interface LobbyPort {
  load(): StoredListing | undefined;
  save(listing: StoredListing): void;
  /** Null is a table that is unlisted or deleted. Resolves to how long its moves may be held back. */
  tell(news: TableNews | null): Promise<number>;
}

export interface Platform extends Runtime {
  readonly store: Store;
  /** Tells the storage from its backups and other copies. */
  readonly copy: string;
  uptime(): Uptime;
  /** The outages that `uptime` does not count, if the host has any such. */
  gaps?(): readonly Gap[];
  newSecret(): string;
  /** Makes sure that `Room.alarm` is called no later than this, even after an eviction. */
  alarmBy(at: number): void;
  /** Has the outbox tell another object how the table stands. See `Outbox.post`. */
  post(address: string, delayMs?: number): void;
  readonly lobby: LobbyPort;
  /** Follows each event that is stored, and the deletion of the table. */
  changed?(): void;
  report(error: unknown): void;
  /** What the sender of a command is told of an error. */
  refusalFor(error: unknown): Refused;
}
