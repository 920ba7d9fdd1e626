import type { Pledge } from '../core/dice/types.ts';
import type { Rules, Seat } from '../core/game.ts';
import type { CloseReason, Presence } from '../core/protocol/messages.ts';
import type { Refusal, Refused } from '../core/refusal.ts';
import type { AudienceView } from '../core/table/audience.ts';
import type { ChatLine } from '../core/table/chat.ts';
import type { Done } from '../core/table/draft.ts';
import type { TableEvent } from '../core/table/events.ts';
import type { Role } from '../core/table/people.ts';
import type { ReactionCounts } from '../core/table/reactions.ts';
import type { Command } from '../core/table/schemas.ts';
import type { View } from '../core/table/view.ts';

export interface ConnectOptions {
  /** The service, such as `https://tableside.example`. */
  readonly origin: string;
  readonly rules: Rules;
  /** The table as last seen, and the server's time then. */
  readonly view: View;
  readonly now: number;
  /** None to watch. Pass and play holds several. */
  readonly tokens?: readonly string[];
  /** A nonce that an earlier connection showed the server and did not see thrown. */
  readonly pledge?: Pledge | null;
  /** Whether somebody is looking. A clock waits until its player has seen the match, and bots rest. */
  readonly isVisible?: () => boolean;
  /** A WebSocket that was opened ahead. It is used if it leads to the right place, or else closed. */
  readonly dialled?: unknown;
  /** These stand in for the network, as the simulator's do. A probe resolves to null if all is well. */
  readonly WebSocket?: unknown;
  readonly probe?: () => Promise<Refusal | null>;
}

/** All that a client knows of a table. It is replaced on every change, never edited. */
export interface Standing {
  readonly view: View;
  /** False until the first answer, and whenever the view may be out of date. */
  readonly live: boolean;
  /** Why there is no socket, as far as that is known. Null while there is one that works. */
  readonly trouble: Refusal | null;
  /** Of the service, once it has answered. It changes with each deployment. */
  readonly version: string | null;
  /** True once either side has ended the connection for good. */
  readonly closed: boolean;
  /** Why, if it was the server. */
  readonly closeReason: CloseReason | null;
  readonly role: Role;
  readonly presence: Presence;
  readonly chat: readonly ChatLine[];
  /** Empty for a player until their match is over. */
  readonly audience: AudienceView;
  /** The move that was sent and is not yet part of the view. */
  readonly pending: { readonly seat: Seat; readonly move: string } | null;
  readonly pledge: Pledge | null;
  /** The latest one, for the dice checker. */
  readonly receipt: Receipt | null;
}

/** Word that a command with a nonce took effect, so that the dice must show that nonce. */
export interface Receipt {
  readonly command: 'move' | 'sit';
  readonly nonce: string;
  /** Whether the server said so. If not, it may have been another device's command. */
  readonly isConfirmed: boolean;
}

/** Makes a nonce. Clients that act for one seat at the same moment pass the same `occasion`. */
export type NonceSource = (occasion: readonly unknown[]) => string;

/** Something that has just happened, as opposed to how things stand. */
export type News =
  | {
      readonly type: 'event';
      readonly event: TableEvent;
      readonly before: View;
      readonly after: View;
      /** As it stood before the event. */
      readonly pledge: Pledge | null;
    }
  /** A fresh view replaced the old one. Events may have been missed in between. */
  | {
      readonly type: 'view';
      readonly before: View;
      readonly after: View;
      readonly pledge: Pledge | null;
    }
  | { readonly type: 'reactions'; readonly counts: ReactionCounts };

export type Answer = Done | Refused;

export interface Connection {
  standing(): Standing;
  /** Calls back after every change. Returns a function that stops it. */
  subscribe(listener: (standing: Standing, news?: News) => void): () => void;
  /** Plays for one of this connection's seats, adding the ticket and a nonce. */
  move(seat: Seat, move: string): Promise<Answer>;
  /** Sends any other command, as one of the connection's seats or as its host. */
  send(command: Command, as?: Seat | 'host'): Promise<Answer>;
  /** Takes a seat with a token, which the caller has saved first. */
  sit(token: string, name: string, invite?: string): Promise<Answer>;
  /** Adds a token to the connection, such as one that another tab sat down with. */
  addToken(token: string): void;
  /** Replaces random nonces with ones that the player's other connections can make too. */
  setNonceSource(source: NonceSource): void;
  /** The server's time, counted on a clock that the device's settings cannot move. */
  serverNow(): number;
  /** Call when the device wakes, the network returns or the page comes into view. */
  wake(): void;
  close(): void;
}
