import { botSeed } from '../bot-seed.ts';
import type { Seat } from '../game.ts';
import { isRefused } from '../refusal.ts';
import { apply, type Draft } from './draft.ts';
import { matchOf } from './evolve.ts';
import { type Attempt, endIfTooLong, makeMove, retire } from './match.ts';
import { deadlineOf, type View } from './view.ts';

/** Slow enough to follow, and quick enough not to wait for. */
const BOT_PACE_MS = 650;
/** A table where no match ever started is forgotten after this long without an event. */
export const UNUSED_TABLE_LIFE_MS = 7 * 86_400_000;
/** A seat is dropped when its time runs out this many times in a row. */
const MAX_STRIKES = 3;

/** Something that the table does by itself once the time comes. */
export type Task =
  | { readonly kind: 'expire'; readonly at: number }
  | { readonly kind: 'timeout' | 'bot'; readonly at: number; readonly seat: Seat };

/** The earliest task. Bots have none while nobody is there to see them play. */
export function nextTask(view: View, isAttended: () => boolean): Task | null {
  if (view.status === 'waiting') return { kind: 'expire', at: view.at + UNUSED_TABLE_LIFE_MS };
  let earliest: Task | null = null;
  for (const seat of view.turn) {
    const task = taskFor(view, seat, isAttended);
    if (task && (!earliest || task.at < earliest.at)) earliest = task;
  }
  return earliest;
}

function taskFor(view: View, seat: Seat, isAttended: () => boolean): Task | null {
  const { bot, remote } = view.seats[seat] ?? {};
  if (bot !== undefined && !remote) {
    // Every event starts the pause again, which must not stretch a limited phase.
    const at = Math.min(view.at + BOT_PACE_MS, view.limitAt ?? Infinity);
    return isAttended() ? { kind: 'bot', at, seat } : null;
  }
  const at = deadlineOf(view, seat);
  return at === null ? null : { kind: 'timeout', at, seat };
}

export function moveBot(draft: Draft, seat: Seat): Draft {
  const { game, view } = draft;
  const { number, ply } = matchOf(view);
  const bot = game.bots[view.seats[seat]?.bot ?? ''];
  if (!bot) throw new Error(`Seat ${seat} has no bot`);
  const move = bot.choose(view.state, seat, botSeed(view.id, number, ply));
  return mustMove(draft, { seat, move });
}

export function timeOut(draft: Draft, seat: Seat): Draft {
  const { game, view } = draft;
  const move = game.rules.timeoutMove(view.state, seat);
  const isLastStrike = view.limitAt === null && (view.seats[seat]?.strikes ?? 0) + 1 >= MAX_STRIKES;
  if (move === null || isLastStrike) return retire(draft, seat, 'timeout');
  return mustMove(draft, { seat, move, timedOut: true });
}

function mustMove(draft: Draft, attempt: Attempt): Draft {
  const outcome = makeMove(draft, attempt);
  if (isRefused(outcome)) throw new Error(`"${attempt.move}" was refused: ${outcome.error.code}`);
  return endIfTooLong(outcome);
}

/** A stretch of time in which the server was not running. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Gives running clocks back the downtime since the latest event. */
export function refundOutages(draft: Draft, outages: readonly Outage[]): Draft {
  const { view } = draft;
  const ms = outages.reduce(
    (sum, { from, to }) => sum + Math.max(0, to - Math.max(from, view.at)),
    0,
  );
  const isCharged = ms > 0 && nextTask(view, () => false)?.kind === 'timeout';
  return isCharged ? apply(draft, { type: 'paused', ms }) : draft;
}
