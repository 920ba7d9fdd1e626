import type { Seat } from '../../../core/game.ts';
import type { MatchRecord, RecordedPlayer } from '../../../core/records/record.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi, Position } from '../../games/board.ts';
import { playerName } from './position.ts';

const RECENT_MOVES = 12;

/** Who sat in a seat once so many moves had been made. At a drop-in table that changes. */
export function playerAt(record: MatchRecord, seat: Seat, ply: number): RecordedPlayer | undefined {
  const joined = record.changes.filter((change) => change.type === 'join');
  return (
    joined.findLast((change) => change.seat === seat && change.ply <= ply) ??
    record.players.find((player) => player.seat === seat)
  );
}

export function pastPosition(
  game: GameUi,
  view: View,
  record: MatchRecord,
  state: unknown,
  ply: number,
): Position {
  return {
    options: view.options,
    state,
    ply,
    recent: record.moves.slice(Math.max(0, ply - RECENT_MOVES), ply),
    names: view.seats.map((_player, seat) => playerName(game, playerAt(record, seat, ply), seat)),
    result: null,
    elapsedMs: () => record.moves[ply - 1]?.elapsedMs ?? 0,
    limitLeftMs: () => null,
  };
}
