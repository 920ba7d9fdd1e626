import type { DiceState } from '../dice/types.ts';
import type { Move, Rules, Seat, Seating } from '../game.ts';
import type { Participant } from '../participants.ts';
import type { MatchResult } from '../results.ts';
import { type Clock, flagsAt, type TimeControl } from './clock.ts';

/** Everything about a table that anyone may see. Times are the server's, in Unix milliseconds. */
export interface View<Options = unknown, State = unknown> {
  readonly id: string;
  readonly game: string;
  readonly options: Options;
  readonly clock: TimeControl | null;
  readonly listed: boolean;
  /** Whether spectators are offered live analysis. */
  readonly analysis: boolean;
  /** Whether the spectators have a chat. Until that is chosen, `isAudienceChatOn` has the default. */
  readonly audienceChat?: boolean;
  /** No hints, takebacks or live analysis. It is fixed when the table is made. */
  readonly strict?: true;
  /** The wins that decide a series, if the table plays one. */
  readonly firstTo?: number;
  readonly series?: Series;
  /** The tournament that made the table. Such a table has no host, and its seats are fixed. */
  readonly tournament?: string;
  readonly status: 'waiting' | 'playing' | 'finished';
  /** The number of the latest event. */
  readonly seq: number;
  /** The time of the latest event. */
  readonly at: number;
  readonly seats: readonly (Player | null)[];
  /** The seats on the clock. */
  readonly turn: readonly Seat[];
  /** When a phase that the game itself limits runs out. */
  readonly limitAt: number | null;
  /** Null before the first match. */
  readonly match: Match | null;
  readonly result: MatchResult | null;
  /** The game's own state. Null before the first match. */
  readonly state: State | null;
  readonly offer: Offer | null;
  /** Null in a game without dice. */
  readonly dice: DiceState | null;
}

export interface Series {
  /** By person. */
  readonly wins: Readonly<Record<string, number>>;
  /** Once there is one, the next match begins another series. */
  readonly winner: string | null;
}

export interface Match {
  /** From 1. Commands quote it so that a late one cannot hit the rematch. */
  readonly number: number;
  /** The number of the event that started it. */
  readonly seq: number;
  readonly startedAt: number;
  /** How much of the time since then was outages. */
  readonly pausedMs?: number;
  /** Only with a countdown: when it ends and the match's time starts, or null until all are there. */
  readonly opensAt?: number | null;
  /** When those who have not been heard from forfeit, at a table that does not wait for ever. */
  readonly showUpBy?: number;
  /** The match ends when `dice.thrown` reaches this. */
  readonly lastThrow?: number;
  readonly endedAt: number | null;
  /** Everyone who has played in it, those who have left included. The starters are in playing order. */
  readonly players: readonly Participant[];
  /** By seat, the name of its latest player in this match. */
  readonly names: readonly (string | null)[];
  /** Moves made and not taken back. */
  readonly ply: number;
  /** The last few moves, oldest first. The record has them all. */
  readonly recent: readonly (Move & { readonly person: string })[];
}

export interface Player {
  /** Their public id at this table. */
  readonly person: string;
  readonly name: string;
  /** A move must quote it. It changes whenever a move sent earlier would be a mistake. */
  readonly ticket: number;
  /** The game's score in this match. */
  readonly score: number;
  /** Matches won at this table. */
  readonly wins: number;
  readonly bot?: string;
  /** Marks a bot that runs in the host's browser. */
  readonly remote?: true;
  /** Whether the player has been heard from in this match. Until then the clock does not run. */
  readonly heard: boolean;
  /** After an outage: their clock waits until they are heard from, or until then. */
  readonly waitUntil?: number;
  /** Takes no part in this match, having resigned, been dropped or sat down after it ended. */
  readonly out: boolean;
  /** The host has offered this seat again: the next guest takes it over. */
  readonly reopened?: true;
  /** By kind, when an offer that was turned down may be made again. */
  readonly offerAfter?: Readonly<Partial<Record<OfferKind, number>>>;
  /** Timeouts in a row. */
  readonly strikes: number;
  /** When the player last did something that was stored. */
  readonly activeAt: number;
  /** Null at a table without clocks, and for bots. */
  readonly clock: Clock | null;
}

export type OfferKind = 'draw' | 'takeback' | 'rematch';

export interface Offer {
  /** Answers quote it. */
  readonly id: number;
  readonly kind: OfferKind;
  /** A rematch at the next level. */
  readonly next?: true;
  readonly by: Seat;
  /** The seats that have yet to accept. */
  readonly awaiting: readonly Seat[];
}

/** The occupied seats, optionally only those whose player passes a test. */
export function seatsWhere(
  view: View,
  test: (player: Player, seat: Seat) => boolean = () => true,
): Seat[] {
  return view.seats.flatMap((player, seat) => (player && test(player, seat) ? [seat] : []));
}

/** When the server stops waiting for a seat that is on the clock, or null if it never does. */
export function deadlineOf(view: View, seat: Seat): number | null {
  const player = view.seats[seat];
  if (!player || isServerBot(player)) return null;
  return view.limitAt ?? (player.clock ? flagsAt(player.clock) : null);
}

/** Whether a player has yet to show that they are there, which their clock waits for. */
export function isAwaited({ heard, waitUntil = 0 }: Player, now: number): boolean {
  return !heard || waitUntil > now;
}

export function isServerBot({ bot, remote }: Player): boolean {
  return bot !== undefined && !remote;
}

/** How long after the latest event a computer player leaves people for their moves, if it does. */
export function botWaitMs(rules: Rules, view: View): number | null {
  const next = rules.next(view.state);
  const hasPeople = seatsWhere(view, ({ bot }) => bot === undefined).length > 0;
  return (next.kind === 'move' && hasPeople && next.waitMs) || null;
}

/** What a match's own time is counted from, as a race's is. */
export function timedFrom({
  startedAt,
  pausedMs = 0,
}: Pick<Match, 'startedAt' | 'pausedMs'>): number {
  return startedAt + pausedMs;
}

/** Whether the match takes moves yet. */
export function isOpen({ opensAt = 0 }: Match, now: number): boolean {
  return opensAt !== null && opensAt <= now;
}

/** Whether enough are seated for a match. A table made for several is never played at alone. */
export function hasQuorum(view: View, { min, dropIn }: Seating): boolean {
  return seatsWhere(view).length >= (dropIn ? min : Math.max(min, Math.min(2, view.seats.length)));
}

export function matchOf(view: View): Match {
  if (!view.match) throw new Error('No match has started');
  return view.match;
}

export function eachPlayer(
  view: View,
  update: (player: Player, seat: Seat) => Partial<Player>,
): View['seats'] {
  return view.seats.map((player, seat) => player && { ...player, ...update(player, seat) });
}

export function withPlayer(view: View, seat: Seat, update: Partial<Player>): View {
  return { ...view, seats: eachPlayer(view, (_, other) => (other === seat ? update : {})) };
}

export function withMatch(view: View, update: Partial<Match>): View {
  return { ...view, match: { ...matchOf(view), ...update } };
}

/** The seats in the match whose players have not come to it, or that are offered to somebody else. */
export function missingSeats(view: View): Seat[] {
  return seatsWhere(view, ({ heard, out, reopened }) => !out && (!heard || reopened === true));
}
