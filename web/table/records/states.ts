import type { Rules } from '../../../core/game.ts';
import type { MatchRecord, RecordedMove } from '../../../core/records/record.ts';
import { openingState, replayChange, steps } from '../../../core/records/replay.ts';
import { replayMove } from '../../../core/records/replay-move.ts';
import { nextTask } from '../../lib/next-task.ts';

/** Few enough for a phone to replay between two frames. */
const MOVES_BETWEEN_CHECKPOINTS = 500;

/** The state in which some moves were made. A record that grows keeps its moves, and so these. */
const checkpoints = new WeakMap<RecordedMove, unknown>();

/** The game's state after so many moves. */
export function stateAt(rules: Rules, record: MatchRecord, ply: number): unknown {
  const from = record.moves.slice(0, ply + 1).findLastIndex((move) => checkpoints.has(move));
  const known = record.moves[from];
  const start = Math.max(0, from);
  const moves = record.moves.slice(start, ply);
  const changes = record.changes.flatMap((change) =>
    change.ply > from && change.ply <= ply ? { ...change, ply: change.ply - start } : [],
  );
  let state = known ? checkpoints.get(known) : openingState(rules, record);
  for (const step of steps({ ...record, moves, changes })) {
    state = 'type' in step ? replayChange(rules, state, step) : replayMove(rules, state, step);
  }
  return state;
}

/** Replays a long match a little at a time, so that afterwards any of its states is quick to get. */
export async function addCheckpoints(rules: Rules, record: MatchRecord): Promise<void> {
  const stride = MOVES_BETWEEN_CHECKPOINTS;
  for (let ply = stride; ply < record.moves.length; ply += stride) {
    const move = record.moves[ply] as RecordedMove;
    if (checkpoints.has(move)) continue;
    checkpoints.set(move, stateAt(rules, record, ply));
    await nextTask();
  }
}
