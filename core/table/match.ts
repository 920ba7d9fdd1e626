import { throwDice } from '../dice/throw.ts';
import type { Result, Seat } from '../game.ts';
import type { Exit } from '../participants.ts';
import { isWalkover, onScores, rankResult } from '../ranking.ts';
import { isRefused } from '../refusal.ts';
import type { FinalPosition } from '../results.ts';
import { apply, type Draft, type Outcome, seatingOf, withSecrets } from './draft.ts';
import type { MatchTerms } from './events.ts';
import { isTooLong } from './length.ts';
import type { Terms } from './secrets.ts';
import { isSameUptime, NO_OUTAGES } from './uptime.ts';
import { matchOf, seatsWhere, timedFrom, type View } from './view.ts';

/** For a table that is made after the others have begun. */
const LEAST_COUNTDOWN_MS = 3000;

/** Each match begins one occupied seat further round than the one before. */
export function startMatch(draft: Draft, options?: unknown): Draft {
  const seats = seatsWhere(draft.view);
  const last = lastStarter(draft) ?? -1;
  const order = [...seats.filter((seat) => seat > last), ...seats.filter((seat) => seat <= last)];
  const { revision } = draft.game.rules;
  // The outages so far are nothing to this match.
  const uptime = draft.world.uptime();
  const isKnown = isSameUptime(draft.secrets.uptime ?? NO_OUTAGES, uptime);
  return apply(isKnown ? draft : withSecrets(draft, { uptime }), {
    type: 'started',
    order,
    ...(revision && { revision }),
    ...(options !== undefined && { options }),
    ...(draft.secrets.terms && { terms: matchTerms(draft, draft.secrets.terms) }),
  });
}

function matchTerms({ view, now }: Draft, terms: Terms): MatchTerms {
  const { showUpMs, shownAt = 0, throws } = terms;
  const opensAt = terms.opensAt && Math.max(terms.opensAt, now + LEAST_COUNTDOWN_MS);
  return {
    showUpBy: Math.max(now, shownAt) + showUpMs,
    ...(throws && { lastThrow: (view.dice?.thrown ?? 0) + throws }),
    ...(opensAt && { opensAt, startedAt: opensAt }),
  };
}

function lastStarter({ view, world }: Draft): Seat | undefined {
  const events = view.match ? world.openingEvents() : [];
  return events.find((event) => event.type === 'started')?.order[0];
}

function positionOf({ game, view }: Draft): FinalPosition {
  return {
    rules: game.rules,
    options: view.options,
    state: view.state,
    players: matchOf(view).players,
  };
}

export function endMatch(draft: Draft, result: Result): Draft {
  return apply(draft, { type: 'ended', result: rankResult(positionOf(draft), result) });
}

export function endOnScores(draft: Draft, reason: string): Draft {
  return endMatch(draft, onScores(positionOf(draft), reason));
}

/** `departure` is why somebody has just left, which is also the reason for a walkover. */
export function endIfOver(draft: Draft, departure?: string): Draft {
  const next = draft.game.rules.next(draft.view.state);
  if (next.kind !== 'over') {
    const reason = whyCutShort(draft.view);
    return reason ? endOnScores(draft, reason) : draft;
  }
  const { result } = next;
  const reason = departure && isWalkover(positionOf(draft), result) ? departure : result.reason;
  return endMatch(draft, { ...result, reason });
}

/** Why a match ends although its rules would go on, if it does. */
function whyCutShort(view: View): string | null {
  if (isTooLong(view)) return 'too-long';
  const { lastThrow } = matchOf(view);
  if (lastThrow === undefined) return null;
  const isDeserted = seatsWhere(view, ({ out }) => !out).length === 0;
  return isDeserted || view.dice?.thrown === lastThrow ? 'last-throw' : null;
}

export interface Attempt {
  readonly seat: Seat;
  readonly move: string;
  readonly nonce?: string | undefined;
  readonly lagMs?: number;
  readonly timedOut?: true;
}

/** The one way in which a move is judged and made, whether by a person, a bot or a clock. */
export function makeMove(draft: Draft, { seat, move, nonce, lagMs, timedOut }: Attempt): Outcome {
  const { game, view, secrets, now } = draft;
  const played = game.rules.play(view.state, seat, move, now - timedFrom(matchOf(view)));
  if (isRefused(played)) return played;
  const next = game.rules.next(played.state);
  const thrown =
    next.kind === 'dice' &&
    view.dice &&
    throwDice(view.dice, {
      tableId: view.id,
      secret: secrets.diceSecret,
      count: next.count,
      nonce,
    });
  return endIfOver(
    apply(draft, {
      type: 'moved',
      seat,
      move: played.move,
      ...thrown,
      ...(lagMs ? { lagMs } : {}),
      ...(timedOut && { timedOut }),
    }),
  );
}

/** Takes a seat out of the match. At a drop-in table that also frees it for someone else. */
export function retire(draft: Draft, seat: Seat, reason: string, exit?: Exit): Draft {
  const retired = endIfOver(apply(draft, { type: 'retired', seat, ...(exit && { exit }) }), reason);
  return seatingOf(draft).dropIn && !draft.view.tournament ? vacate(retired, seat, exit) : retired;
}

export function vacate(draft: Draft, seat: Seat, exit?: Exit): Draft {
  if (!draft.view.seats[seat]) return draft;
  return apply(assignSeat(draft, seat, null), {
    type: 'left',
    seat,
    ...(exit === 'removed' && { removed: true }),
  });
}

export function assignSeat(draft: Draft, seat: Seat, hash: string | null): Draft {
  return withSecrets(draft, { seatHashes: draft.secrets.seatHashes.with(seat, hash) });
}
