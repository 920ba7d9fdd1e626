import type { Seat } from './game.ts';
import type { Refusal } from './refusal.ts';
import type { TableEvent } from './table/events.ts';
import type { View } from './table/view.ts';

/** Raised when a frame changes meaning. A client that speaks another is told to reload. */
export const PROTOCOL_VERSION = 1;

/** Bare text, so that the runtime can answer without waking the table. */
export const PING = 'ping';
export const PONG = 'pong';

export const REACTIONS = ['clap', 'wow', 'think', 'laugh', 'heart'] as const;
export type Reaction = (typeof REACTIONS)[number];
export type ReactionCounts = Partial<Record<Reaction, number>>;

/** What the tokens of a connection entitle it to. */
export interface Role {
  /** For each token, in the order given, its seat or null. */
  readonly seats: readonly (Seat | null)[];
  /** The position of the host's token, or null. */
  readonly host: number | null;
}

export interface Presence {
  readonly connected: readonly Seat[];
  readonly watching: number;
}

export interface ChatLine {
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
  readonly at: number;
}

/** What a command that was carried out has to say. */
export interface Done {
  readonly seat?: Seat;
  readonly invite?: string;
}

/** Why the server ends a connection that should not be opened again. */
export type CloseReason = 'deleted' | 'outdated';

export type ServerFrame =
  /** Events in order of `seq`. They are the bulk of all traffic, so they have no wrapper. */
  | readonly TableEvent[]
  | {
      readonly type: 'view';
      readonly view: View;
      readonly now: number;
      readonly role: Role;
      readonly presence: Presence;
      /** Only for seated players. */
      readonly chat?: readonly ChatLine[];
      /** Sent by a relay, which serves spectators only. */
      readonly relayed?: true;
    }
  | ({ readonly type: 'done'; readonly id: number } & Done)
  | { readonly type: 'refused'; readonly id?: number; readonly error: Refusal }
  | {
      readonly type: 'presence';
      /** The table's latest event, so that a client notices when it has missed the last one. */
      readonly seq: number;
      readonly presence: Presence;
      /** Counts since the previous such frame. */
      readonly reactions?: ReactionCounts;
    }
  | { readonly type: 'chat'; readonly line: ChatLine }
  | { readonly type: 'bye'; readonly reason: CloseReason };

/** The answer to creating a table. */
export interface CreatedTable extends View {
  /** The watch link. With `#` and `invite` added, it also offers a seat. */
  readonly url: string;
  readonly invite: string;
}

/** What a table page carries in its `<script id="first-view" type="application/json">`. */
export interface FirstView {
  readonly view: View;
  readonly now: number;
}

export interface Listing {
  readonly view: View;
  readonly watching: number;
}

/** Listed tables that are live or have a free seat, the most watched first. */
export interface Lobby {
  readonly tables: readonly Listing[];
  readonly now: number;
}
