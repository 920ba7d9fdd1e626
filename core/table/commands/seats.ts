import type { Seat } from '../../game.ts';
import { apply, type Draft, type Outcome, seatingOf, withSecrets } from '../draft.ts';
import type { Change } from '../events.ts';
import { matchOf } from '../evolve.ts';
import { assignSeat, endIfOver, retire, startMatch, vacate } from '../match.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { hashToken, seatOf } from '../secrets.ts';
import { type Player, seatsWhere } from '../view.ts';
import { whyNotPlaying } from './play.ts';

/** How long a player must be gone before the host may offer their seat to someone else. */
export const LONG_ABSENCE_MS = 5 * 60_000;

type Newcomer = Omit<Extract<Change, { type: 'sat' }>, 'type' | 'seat'>;

export function sit(draft: Draft, hash: string, command: CommandOf<'sit'>): Outcome {
  const { view, secrets } = draft;
  const own = seatOf(secrets, hash);
  if (own !== null) return { ...draft, done: { seat: own } };
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  const isInvited =
    hash === secrets.hostHash || hashToken(command.invite ?? '') === hashToken(secrets.invite);
  if (!isInvited && !view.listed) return refuse('not-invited');

  const { name, nonce } = command;
  const newcomer = { name, ...(view.dice && nonce !== undefined && { nonce }) };
  const [reopened] = seatsWhere(view, ({ reopened, out }) => reopened === true && !out);
  const score = view.status === 'playing' ? secrets.departed[hash] : undefined;
  const canReturn = score !== undefined && view.seats.includes(null);
  if (reopened !== undefined && isInvited && !canReturn) {
    return seatAt(draft, reopened, hash, newcomer);
  }
  return seatAnywhere(draft, hash, { ...newcomer, ...(score !== undefined && { score }) });
}

export function seatBot(draft: Draft, { bot, token }: CommandOf<'bot'>): Outcome {
  const { game, view, secrets } = draft;
  if (!game.rules.botNames(view.options, view.seats.length).includes(bot)) {
    return refuse('unknown-bot');
  }
  if (game.bots[bot]) return seatAnywhere(draft, null, { name: bot, bot });
  if (token === undefined) return refuse('bot-needs-token');
  const hash = hashToken(token);
  const own = seatOf(secrets, hash);
  if (own !== null) return { ...draft, done: { seat: own } };
  return seatAnywhere(draft, hash, { name: bot, bot, remote: true });
}

function seatAnywhere(draft: Draft, hash: string | null, newcomer: Newcomer): Outcome {
  const seat = draft.view.seats.indexOf(null);
  if (seat < 0) return refuse('table-full');
  if (draft.view.status === 'playing' && !seatingOf(draft).dropIn) return refuse('match-under-way');
  const seated = seatAt(draft, seat, hash, newcomer);
  // Someone may return to an empty casino with too little to bet.
  if (seated.view.status === 'playing') return endIfOver(seated);
  const isReady = seated.view.status === 'waiting' && !seated.view.seats.includes(null);
  return isReady ? startMatch(seated) : seated;
}

function seatAt(draft: Draft, seat: Seat, hash: string | null, newcomer: Newcomer): Draft {
  const seated = apply(assignSeat(draft, seat, hash), { type: 'sat', seat, ...newcomer });
  return { ...seated, done: { seat } };
}

export function leave(draft: Draft, seat: Seat): Draft {
  const isInMatch = draft.view.status === 'playing' && !draft.view.seats[seat]?.out;
  return vacate(isInMatch ? retire(draft, seat, 'resignation') : draft, seat);
}

export function remove(draft: Draft, seat: Seat): Outcome {
  const player = draft.view.seats[seat];
  if (!player) return refuse('empty-seat');
  if (draft.view.status === 'playing' && !seatingOf(draft).dropIn) return refuse('match-under-way');
  const removed = leave(draft, seat);
  return player.bot === undefined ? replaceInvite(removed) : removed;
}

export function reopen(draft: Draft, seat: Seat): Outcome {
  const { view, secrets, world, now } = draft;
  const player = view.seats[seat];
  if (!player || player.bot !== undefined) return refuse('empty-seat');
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  // Without an event, or repeating this would run the match into its limit.
  if (player.reopened) return replaceInvite(draft);
  const lastSeenAt = Math.max(player.activeAt, secrets.seenAt[seat] ?? 0, world.heardAt(seat));
  if (isWithinTime(player, now - Math.max(lastSeenAt, matchOf(view).startedAt))) {
    return refuse('within-time');
  }
  if (now - lastSeenAt < LONG_ABSENCE_MS) return refuse('not-absent');
  return replaceInvite(apply(assignSeat(draft, seat, null), { type: 'reopened', seat }));
}

/**
 * Absence alone never counts against a clock that runs on its player's turns, since the host could
 * bring it about by moving slowly. It counts once that clock has run out, or if it has never run.
 */
function isWithinTime({ clock, heard, strikes }: Player, awayMs: number): boolean {
  return clock !== null && ((heard && strikes === 0) || awayMs < clock.remainingMs);
}

/** Whoever was put out still holds the old invitation. */
function replaceInvite(draft: Draft): Draft {
  const invite = draft.world.newSecret();
  return { ...withSecrets(draft, { invite }), done: { invite } };
}

export function startEarly(draft: Draft): Outcome {
  const { view } = draft;
  if (view.status === 'playing') return refuse('match-under-way');
  // People agree to a rematch themselves; only a table of bots needs the host for it.
  const hasPeople = seatsWhere(view, ({ bot }) => bot === undefined).length > 0;
  if (view.status === 'finished' && hasPeople) return refuse('stale-match');
  return hasQuorum(draft) ? startMatch(draft) : refuse('too-few-players');
}

export function hasQuorum(draft: Draft): boolean {
  return seatsWhere(draft.view).length >= seatingOf(draft).min;
}
