import type { Rules } from '../game.ts';
import type { RecordedMove, RecordFile, SeatChange } from './record.ts';
import { replayMove } from './replay-move.ts';

export function replayChange<State>(
  rules: Rules<unknown, State>,
  state: State,
  change: SeatChange,
): State {
  if (change.type === 'leave') return rules.leave(state, change.seat, change.exit === 'removed');
  if (change.takesOver) return state;
  return rules.join?.(state, change.seat, change.score) ?? state;
}

/** A record's moves and seat changes, merged in the order in which they happened. */
export function* steps({ moves, changes }: RecordFile): Generator<RecordedMove | SeatChange> {
  let ply = 0;
  for (const change of changes) {
    yield* moves.slice(ply, change.ply);
    ply = Math.max(ply, change.ply);
    yield change;
  }
  yield* moves.slice(ply);
}

export function openingState<State>(rules: Rules<unknown, State>, record: RecordFile): State {
  return rules.start(
    record.options,
    record.players.map(({ seat }) => seat),
    record.revision ?? 0,
  );
}

/** The game's state after each number of moves, from none to all. */
export function replay<State>(rules: Rules<unknown, State>, record: RecordFile): State[] {
  const states: State[] = [];
  let state = openingState(rules, record);
  for (const step of steps(record)) {
    if ('type' in step) {
      state = replayChange(rules, state, step);
      continue;
    }
    states.push(state);
    state = replayMove(rules, state, step);
  }
  return [...states, state];
}
