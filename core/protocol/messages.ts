import type { Seat } from '../game.ts';
import type { Refusal } from '../refusal.ts';
import type { AudienceNews, AudienceView } from '../table/audience.ts';
import type { ChatLine } from '../table/chat.ts';
import type { Done } from '../table/draft.ts';
import type { TableEvent } from '../table/events.ts';
import type { Role } from '../table/people.ts';
import type { ReactionCounts } from '../table/reactions.ts';
import type { View } from '../table/view.ts';

/** Raised when a frame changes meaning. A client that speaks another is told to reload. */
export const PROTOCOL_VERSION = 1;

/** Bare text, so that the runtime can answer without waking the table. */
export const PING = 'ping';
export const PONG = 'pong';

export interface Presence {
  readonly connected: readonly Seat[];
  readonly watching: number;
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
      /** Of the service. It changes with each deployment. */
      readonly version: string;
      readonly role: Role;
      readonly presence: Presence;
      /** Only for seated players. */
      readonly chat?: readonly ChatLine[];
      /** Absent while there is nothing, and for players until their match is over. */
      readonly audience?: AudienceView;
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
      readonly audience?: AudienceNews;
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
