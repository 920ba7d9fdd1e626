import type { Rules } from '../game.ts';
import { isRefused, type Refused } from '../refusal.ts';
import type { MatchRecord, RecordedMove, SeatChange } from './record.ts';

function misfit(message: string): Refused {
  return { error: { code: 'wrong-dice', message } };
}

/** Plays one recorded move with its dice, or says why the rules would not have allowed it. */
export function replayMove<State>(
  rules: Rules<unknown, State>,
  state: State,
  { seat, move, dice, elapsedMs }: RecordedMove,
): { readonly state: State } | Refused {
  const played = rules.play(state, seat, move, elapsedMs);
  if (isRefused(played)) return played;
  const next = rules.next(played.state);
  if (next.kind !== 'dice') return dice ? misfit('This move throws no dice.') : played;
  if (!rules.land || dice?.length !== next.count) {
    return misfit(`This move throws ${next.count} ${next.count === 1 ? 'die' : 'dice'}.`);
  }
  return { state: rules.land(played.state, dice) };
}

export function replayChange<State>(
  rules: Rules<unknown, State>,
  state: State,
  change: SeatChange,
): State {
  if (change.type === 'leave') return rules.leave(state, change.seat);
  if (change.takesOver) return state;
  return rules.join?.(state, change.seat, change.score) ?? state;
}

/** A record's moves and seat changes, merged in the order in which they happened. */
export function* steps({ moves, changes }: MatchRecord): Generator<RecordedMove | SeatChange> {
  let ply = 0;
  for (const change of changes) {
    yield* moves.slice(ply, change.ply);
    ply = Math.max(ply, change.ply);
    yield change;
  }
  yield* moves.slice(ply);
}

export function openingState<State>(rules: Rules<unknown, State>, record: MatchRecord): State {
  return rules.start(
    record.options,
    record.players.map(({ seat }) => seat),
    record.revision ?? 0,
  );
}

/** The game's state after each number of moves, from none to all. For records that are trusted. */
export function replay<State>(rules: Rules<unknown, State>, record: MatchRecord): State[] {
  const states: State[] = [];
  let state = openingState(rules, record);
  for (const step of steps(record)) {
    if ('type' in step) {
      state = replayChange(rules, state, step);
      continue;
    }
    states.push(state);
    const played = replayMove(rules, state, step);
    if (isRefused(played)) throw new Error(`Move ${states.length}: ${played.error.message}`);
    state = played.state;
  }
  return [...states, state];
}
