import { heldNonces } from '../../dice/state.ts';
import type { Seat } from '../../game.ts';
import type { Exit } from '../../participants.ts';
import { isLongAbsent, lastSeenAt } from '../absence.ts';
import { apply, type Draft, type Outcome, seatingOf, withSecrets } from '../draft.ts';
import type { Change } from '../events.ts';
import { hasRoomFor } from '../length.ts';
import { assignSeat, endIfOver, retire, startMatch, vacate } from '../match.ts';
import { distinctName, nextBotPerson, personOf } from '../people.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { hashToken, seatOf } from '../secrets.ts';
import { hasQuorum, matchOf, type Player, seatsWhere, timedFrom } from '../view.ts';
import { whyNotPlaying } from './play.ts';

/** Keeps the stored secrets small however many people are removed. */
const KEPT_REMOVED = 100;

type Newcomer = Omit<Extract<Change, { type: 'sat' }>, 'type' | 'seat'>;

export function sit(draft: Draft, hash: string, command: CommandOf<'sit'>): Outcome {
  const { view, secrets } = draft;
  const own = seatOf(secrets, hash);
  if (own !== null) {
    const nonceUnused =
      view.dice && command.nonce !== undefined && !heldNonces(view.dice).includes(command.nonce);
    return { ...draft, done: { seat: own, ...(nonceUnused && { nonceUnused }) } };
  }
  const person = personOf(secrets, hash);
  const reopened = seatsWhere(view, ({ reopened, out }) => reopened === true && !out);
  const former = reopened.find((seat) => view.seats[seat]?.person === person);
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  const isInvited =
    hash === secrets.hostHash || hashToken(command.invite ?? '') === hashToken(secrets.invite);
  if (!isInvited && secrets.removed.includes(person)) return refuse('removed');
  if (!isInvited && !view.listed && former === undefined) return refuse('not-invited');

  const { nonce } = command;
  const name = distinctName(view, person, command.name);
  const newcomer = { person, name, ...(view.dice && nonce !== undefined && { nonce }) };
  if (former !== undefined) return seatAt(draft, former, hash, newcomer);
  // Someone who has played in this match must not come by another's chips or position.
  const hasPlayed = view.match?.players.some((player) => player.person === person);
  const [offered] = isInvited && !hasPlayed ? reopened : [];
  return offered === undefined
    ? seatAnywhere(draft, hash, newcomer)
    : seatAt(draft, offered, hash, newcomer);
}

export function seatBot(draft: Draft, { bot, token }: CommandOf<'bot'>): Outcome {
  const { game, view, secrets } = draft;
  if (!game.rules.botNames(view.options, view.seats.length).includes(bot)) {
    return refuse('unknown-bot');
  }
  if (game.bots[bot])
    return seatAnywhere(draft, null, { person: nextBotPerson(view), name: bot, bot });
  if (token === undefined) return refuse('bot-needs-token');
  const hash = hashToken(token);
  const own = seatOf(secrets, hash);
  if (own !== null) return { ...draft, done: { seat: own } };
  return seatAnywhere(draft, hash, {
    person: personOf(secrets, hash),
    name: bot,
    bot,
    remote: true,
  });
}

function seatAnywhere(draft: Draft, hash: string | null, newcomer: Newcomer): Outcome {
  const { view } = draft;
  const seat = view.seats.indexOf(null);
  if (seat < 0) return refuse('table-full');
  if (view.status !== 'playing') {
    const seated = seatAt(draft, seat, hash, newcomer);
    return view.status === 'waiting' && !seated.view.seats.includes(null)
      ? startMatch(seated)
      : seated;
  }
  if (!seatingOf(draft).dropIn) return refuse('match-under-way');
  if (!hasRoomFor(view, newcomer.person)) return refuse('match-too-long');
  const { score, exit } =
    matchOf(view).players.find(({ person }) => person === newcomer.person) ?? {};
  // Removal refunds bets that are losing, so a host's ally must not be able to repeat it.
  if (exit === 'removed') return refuse('match-under-way');
  // Someone may return to an empty casino with too little to bet.
  return endIfOver(
    seatAt(draft, seat, hash, { ...newcomer, ...(score !== undefined && { score }) }),
  );
}

function seatAt(draft: Draft, seat: Seat, hash: string | null, newcomer: Newcomer): Draft {
  const wins = draft.view.match ? draft.world.winsOf(newcomer.person) : 0;
  const removed = draft.secrets.removed.filter((person) => person !== newcomer.person);
  const assigned = withSecrets(assignSeat(draft, seat, hash), { removed });
  return {
    ...apply(assigned, { type: 'sat', seat, ...newcomer, ...(wins && { wins }) }),
    done: { seat },
  };
}

export function rename(draft: Draft, seat: Seat, wanted: string): Draft {
  const player = draft.view.seats[seat];
  const name = distinctName(draft.view, player?.person ?? '', wanted);
  return name === player?.name ? draft : apply(draft, { type: 'renamed', seat, name });
}

export function leave(draft: Draft, seat: Seat, exit?: Exit): Draft {
  const isInMatch = draft.view.status === 'playing' && !draft.view.seats[seat]?.out;
  return vacate(isInMatch ? retire(draft, seat, 'resignation', exit) : draft, seat, exit);
}

export function remove(draft: Draft, seat: Seat): Outcome {
  const { view, secrets } = draft;
  const player = view.seats[seat];
  if (!player) return refuse('empty-seat');
  if (view.status === 'playing' && !seatingOf(draft).dropIn) return refuse('match-under-way');
  // Whoever is removed gets every bet back, which must be no way for the host to take theirs down.
  if (secrets.seatHashes[seat] === secrets.hostHash) return replaceInvite(leave(draft, seat));
  const freed = leave(draft, seat, 'removed');
  if (player.bot !== undefined) return freed;
  return replaceInvite(
    withSecrets(freed, { removed: [...secrets.removed, player.person].slice(-KEPT_REMOVED) }),
  );
}

export function reopen(draft: Draft, seat: Seat): Outcome {
  const { view, now } = draft;
  const player = view.seats[seat];
  if (!player || player.bot !== undefined) return refuse('empty-seat');
  const barred = whyNotPlaying(draft, seat);
  if (barred) return barred;
  // A stack belongs to its owner, and nobody waits for an empty seat. The host can free it.
  if (seatingOf(draft).dropIn) return refuse('open-table');
  if (view.limitAt !== null) return refuse('within-time');
  // Without an event, or repeating this would make the match longer.
  if (player.reopened) return replaceInvite(draft);
  if (isWithinTime(player, now - Math.max(lastSeenAt(draft, seat), timedFrom(matchOf(view))))) {
    return refuse('within-time');
  }
  if (!isLongAbsent(draft, seat)) return refuse('not-absent');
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
  return hasQuorum(view, seatingOf(draft)) ? startMatch(draft) : refuse('too-few-players');
}
