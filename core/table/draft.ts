import type { Game, Seat, Seating } from '../game.ts';
import type { Refused } from '../refusal.ts';
import type { AudienceLine } from './audience.ts';
import type { Said } from './chat.ts';
import type { Change, TableEvent } from './events.ts';
import { evolve } from './evolve.ts';
import type { Secrets } from './secrets.ts';
import type { Uptime } from './uptime.ts';
import type { View } from './view.ts';

export interface TableState {
  readonly view: View;
  readonly secrets: Secrets;
}

/** A match as it was stored: the view just after its start, and its events. */
export interface MatchLog {
  readonly opening: View;
  readonly events: readonly TableEvent[];
}

/** What deciding may ask of the world outside the table. */
export interface World {
  /** A fresh string that nobody can guess. */
  newSecret(): string;
  history(): MatchLog;
  /** The events of the command that started the current match. */
  openingEvents(): readonly TableEvent[];
  /** How many of the table's finished matches the person has won. */
  winsOf(person: string): number;
  /** The latest sign of life from the seat's player that the running table knows of, or 0. */
  seenAt(seat: Seat): number;
  /** When its last page went out of sight: Infinity while one is in view, and null with none open. */
  hiddenAt(seat: Seat): number | null;
  /** Whether anyone is there to see the table play. */
  isAttended(): boolean;
  uptime(): Uptime;
  /** When the table was last loaded. */
  readonly wokeAt: number;
}

/** A table in the middle of a decision. Nothing in it is real until it has been stored. */
export interface Draft extends TableState {
  readonly game: Game;
  readonly world: World;
  readonly now: number;
  readonly events: readonly TableEvent[];
  readonly said?: Said;
  readonly done?: Done;
}

export type Outcome = Draft | Refused;

export function apply(draft: Draft, change: Change): Draft {
  const event = { ...change, seq: draft.view.seq + 1, at: draft.now };
  const view = evolve(draft.game.rules, draft.view, event);
  return { ...draft, view, events: [...draft.events, event] };
}

export function withSecrets(draft: Draft, update: Partial<Secrets>): Draft {
  return { ...draft, secrets: { ...draft.secrets, ...update } };
}

export function seatingOf({ game, view }: Draft): Seating {
  return game.rules.seating(view.options);
}

/** What a command that was carried out has to say. */
export interface Done {
  readonly seat?: Seat;
  readonly invite?: string;
  /** The commentator's. */
  readonly key?: string;
  /** What was said to the audience, ahead of its going out to them all. */
  readonly line?: AudienceLine;
  /** The caller had a seat already, so the nonce that came with `sit` went into no dice. */
  readonly nonceUnused?: true;
}
