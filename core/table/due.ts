import { botSeed } from '../bot-seed.ts';
import type { Seat } from '../game.ts';
import { isRefused } from '../refusal.ts';
import { skipAt } from './absence.ts';
import { apply, type Draft } from './draft.ts';
import { forfeitMissing, unheardSeats } from './forfeit.ts';
import { type Attempt, endIfOver, makeMove, retire, startMatch } from './match.ts';
import { isDecided, NEXT_MATCH_MS } from './tournament.ts';
import { botWaitMs, deadlineOf, isServerBot, matchOf, type View } from './view.ts';

/** Slow enough to follow, and quick enough not to wait for. */
const BOT_PACE_MS = 650;
/** A table where no match ever started is forgotten after this long without an event. */
export const UNUSED_TABLE_LIFE_MS = 7 * 86_400_000;
/** A seat is dropped when its time runs out this many times in a row. */
const MAX_STRIKES = 3;

/** Something that the table does by itself once the time comes. */
export type Task =
  | { readonly kind: 'expire'; readonly at: number }
  | { readonly kind: 'no-show' | 'next-match'; readonly at: number }
  | { readonly kind: 'timeout' | 'bot' | 'skip'; readonly at: number; readonly seat: Seat };

/** The earliest task that is due whether or not anyone is there. */
export function nextDeadline(view: View): Task | null {
  if (view.status === 'waiting') return { kind: 'expire', at: view.at + UNUSED_TABLE_LIFE_MS };
  const { endedAt, showUpBy } = matchOf(view);
  if (endedAt !== null) {
    const goesOn = view.tournament !== undefined && !isDecided(view);
    return goesOn ? { kind: 'next-match', at: endedAt + NEXT_MATCH_MS } : null;
  }
  return earliest([
    showUpBy && unheardSeats(view).length > 0 ? { kind: 'no-show', at: showUpBy } : null,
    ...view.turn.map((seat): Task | null => {
      const at = deadlineOf(view, seat);
      return at === null ? null : { kind: 'timeout', at, seat };
    }),
  ]);
}

/** The earliest move that the server makes for a bot or an absent player, if anyone is there to see it. */
export function nextServerMove(draft: Draft): Task | null {
  const task = earliest(
    draft.view.turn.map((seat) => {
      const player = draft.view.seats[seat];
      if (player && isServerBot(player)) return { kind: 'bot', at: botMoveAt(draft), seat };
      const at = skipAt(draft, seat);
      return at === null ? null : { kind: 'skip', at, seat };
    }),
  );
  // A tournament's other tables are waiting for this one.
  return task && (draft.view.tournament || draft.world.isAttended()) ? task : null;
}

export function nextTask(draft: Draft): Task | null {
  return earliest([nextDeadline(draft.view), nextServerMove(draft)]);
}

function earliest(tasks: readonly (Task | null)[]): Task | null {
  return tasks.reduce(
    (first, task) => (task && (!first || task.at < first.at) ? task : first),
    null,
  );
}

function botMoveAt({ game, view }: Draft): number {
  const paceMs = botWaitMs(game.rules, view) ?? BOT_PACE_MS;
  // Every event starts the pause again, which must not stretch a limited phase.
  return Math.min(view.at + paceMs, view.limitAt ?? Infinity);
}

export function perform(draft: Draft, task: Exclude<Task, { kind: 'expire' }>): Draft {
  if ('seat' in task) return { timeout: timeOut, bot: moveBot, skip }[task.kind](draft, task.seat);
  return task.kind === 'no-show' ? forfeitMissing(draft) : startMatch(draft);
}

function skip(draft: Draft, seat: Seat): Draft {
  const move = draft.game.rules.awayMove?.(draft.view.state, seat);
  if (!move) throw new Error(`Seat ${seat} cannot be skipped`);
  return endIfOver(apply(draft, { type: 'moved', seat, move, away: true }));
}

function moveBot(draft: Draft, seat: Seat): Draft {
  const { game, view } = draft;
  const { number, ply } = matchOf(view);
  const bot = game.bots[view.seats[seat]?.bot ?? ''];
  if (!bot) throw new Error(`Seat ${seat} has no bot`);
  const move = bot.choose(view.state, seat, botSeed(view.id, number, ply));
  return mustMove(draft, { seat, move });
}

function timeOut(draft: Draft, seat: Seat): Draft {
  const { game, view } = draft;
  const move = game.rules.timeoutMove(view.state, seat);
  const isLastStrike = view.limitAt === null && (view.seats[seat]?.strikes ?? 0) + 1 >= MAX_STRIKES;
  if (move === null || isLastStrike) return retire(draft, seat, 'timeout');
  return mustMove(draft, { seat, move, timedOut: true });
}

function mustMove(draft: Draft, attempt: Attempt): Draft {
  const outcome = makeMove(draft, attempt);
  if (isRefused(outcome)) throw new Error(`"${attempt.move}" was refused: ${outcome.error.code}`);
  return outcome;
}
