// How a tournament goes from one round to the next.
import { OUTAGE_WAIT_MS } from '../table/clock.ts';
import { addThrows, type Report, type TableOutcome } from '../table/report.ts';
import { pairRound, roundsFor } from './pairing/pair-round.ts';
import { withPoints } from './scoring.ts';
import { survivorOf } from './standings.ts';
import {
  activeEntrants,
  pairingAt,
  type State,
  type World,
  withEntrant,
  withHead,
  withRound,
} from './state.ts';
import type { Pairing, PairingResult } from './view.ts';

/** A tournament that never started is forgotten after this long. */
export const UNUSED_TOURNAMENT_LIFE_MS = 90 * 86_400_000;
/** With too few left to play, a tournament waits this many times as long as a table does. */
const WAIT_FACTOR = 10;

export type Task = { readonly kind: 'round' | 'end' | 'expire'; readonly at: number };

export function isRoundUnderWay({ rounds }: State): boolean {
  const round = rounds.at(-1);
  return round !== undefined && (!round.isOpen || round.pairings.some(({ result }) => !result));
}

/** A knockout goes on by walkovers, whoever is left. */
export function hasEnoughEntrants(state: State): boolean {
  const isUnderWay = state.head.format === 'knockout' && state.rounds.length > 0;
  return isUnderWay || activeEntrants(state).length >= 2;
}

/** Pairs the next round. Its tables are made only once that has been stored. */
export function startRound(state: State, world: World): State {
  const { head, roster, rounds } = state;
  const earlier = rounds.flatMap(({ pairings }) => pairings);
  const boards = pairRound({ ...head, entrants: roster.entrants, pairings: earlier });
  const pairings = boards.flatMap((entrants, board): Pairing[] => {
    if (entrants.length === 0) return [];
    const unplayed = outcomeUnplayed(state, entrants);
    const result = unplayed && withPoints(head.format, unplayed);
    const table = result ? null : world.newTableId();
    return [{ round: rounds.length + 1, board, table, entrants, result }];
  });
  const awaited = pairings.flatMap(({ table }) => table ?? []);
  const isOpen = awaited.length === 0;
  return withHead(
    {
      ...state,
      rounds: [...rounds, { pairedAt: world.now(), isOpen, pairings, awaited, throws: {} }],
    },
    {
      rounds: rounds.length > 0 ? head.rounds : roundsFor(head, activeEntrants(state).length),
      nextRoundAt: null,
    },
  );
}

/** A bye or a walkover, or null if the entrants are to play. */
function outcomeUnplayed({ roster }: State, entrants: readonly number[]): TableOutcome | null {
  const statuses = entrants.map((entrant) => roster.entrants[entrant]?.status);
  const isBye = entrants.length === 1;
  const seats = [...entrants.keys()];
  const absent = seats.filter((seat) =>
    isBye ? statuses[seat] === 'removed' : statuses[seat] !== 'active',
  );
  if (absent.length === 0) return isBye ? { ranks: [seats], reason: 'bye', matches: 0 } : null;
  const ranks = [seats.filter((seat) => !absent.includes(seat)), absent];
  return {
    ranks: ranks.filter((group) => group.length > 0),
    reason: 'walkover',
    matches: 0,
    absent,
  };
}

export function withResult(state: State, pairing: Pairing, result: PairingResult): State {
  return withRound(state, pairing.round, ({ pairings }) => ({
    pairings: pairings.map((one) => (one.board === pairing.board ? { ...one, result } : one)),
  }));
}

/** Counts a table's report, unless it has been counted. Null is from a table that was deleted. */
export function takeReport(state: State, table: string, report: Report | null): State {
  const pairing = pairingAt(state, table);
  if (!pairing || !state.rounds[pairing.round - 1]?.awaited.includes(table)) return state;
  const counted = withRound(state, pairing.round, ({ awaited, throws }) => ({
    awaited: awaited.filter((other) => other !== table),
    throws: addThrows(throws, report?.throws ?? {}),
  }));
  const seats = [...pairing.entrants.keys()];
  const outcome = report?.outcome ?? { ranks: [seats], reason: 'void', matches: 0, absent: seats };
  // The organiser's word stands.
  if (pairing.result)
    return withResult(counted, pairing, { ...pairing.result, matches: outcome.matches });
  // A tie that is stopped between its matches has lost its series, and so its `wins`.
  const isCutShort = report && state.head.format === 'knockout' && !report.outcome.wins;
  if (isCutShort || outcome.reason === 'stopped') return counted;

  return pairing.entrants
    .filter((_, seat) => report?.outcome.absent?.includes(seat))
    .filter((entrant) => state.roster.entrants[entrant]?.status === 'active')
    .reduce(
      (next, entrant) => withEntrant(next, entrant, { status: 'paused' }),
      withResult(counted, pairing, withPoints(state.head.format, outcome)),
    );
}

/** Ends the tournament, or sets what it waits for. It follows every change. */
export function reschedule(state: State, now: number): State {
  const { head, rounds } = state;
  const last = rounds.at(-1);
  const waiting = withHead(state, { nextRoundAt: null, endsAt: null });
  if (!last || head.isFinished || isRoundUnderWay(state)) return waiting;
  const isDeserted =
    head.format === 'knockout' && last.pairings.every((tie) => survivorOf(tie) === undefined);
  if (rounds.length === head.rounds || isDeserted) return withHead(waiting, { isFinished: true });
  if (head.paused || head.manual) return waiting;
  return hasEnoughEntrants(state)
    ? withHead(state, { nextRoundAt: head.nextRoundAt ?? now + head.breakMs, endsAt: null })
    : withHead(state, {
        nextRoundAt: null,
        endsAt: head.endsAt ?? now + WAIT_FACTOR * head.showUpMs,
      });
}

/** After an outage, people need time to be back before a round starts or they are given up on. */
export function afterOutage(state: State, endedAt: number): State {
  const { nextRoundAt, endsAt, breakMs, showUpMs } = state.head;
  return withHead(state, {
    nextRoundAt: nextRoundAt && Math.max(nextRoundAt, endedAt + Math.min(breakMs, OUTAGE_WAIT_MS)),
    endsAt: endsAt && Math.max(endsAt, endedAt + WAIT_FACTOR * showUpMs),
  });
}

/** What the tournament does next by itself. Computer players alone wait for somebody to look. */
export function nextTask(state: State, isAttended: boolean): Task | null {
  const { nextRoundAt, endsAt, createdAt } = state.head;
  if (state.rounds.length === 0)
    return { kind: 'expire', at: createdAt + UNUSED_TOURNAMENT_LIFE_MS };
  if (endsAt !== null) return { kind: 'end', at: endsAt };
  const isWanted = isAttended || activeEntrants(state).some(({ bot }) => bot === undefined);
  return nextRoundAt !== null && isWanted ? { kind: 'round', at: nextRoundAt } : null;
}
