import { cellAt, EMPTY } from '../grid.ts';
import { FREE, findMoves, findNearby, noPoints } from './moves.ts';
import { type Candidate, candidate, ranked } from './ordering.ts';
import type { Board } from './position.ts';
import { FIVE } from './threats.ts';

/** The legal moves near the stones, most promising first, whatever the opponent threatens. */
export function nearbyMoves(board: Board): Candidate[] {
  const points = noPoints();
  findNearby(board, points);
  const moves = ranked(board, FREE, points);
  const centre = cellAt(board.size >> 1, board.size >> 1);
  const open = board.grid[centre] === EMPTY && !board.isForbidden(board.mover, centre);
  return moves.length === 0 && open ? [candidate(centre, 0)] : moves;
}

/** The legal moves worth trying, most promising first. In a lost position there still are some. */
export function sensibleMoves(board: Board): Candidate[] {
  const { mover } = board;
  const forced = board.find(mover, FIVE) || board.find(mover ^ 1, FIVE);
  if (forced) return board.isForbidden(mover, forced) ? nearbyMoves(board) : [candidate(forced, 0)];
  const points = noPoints();
  const moves = ranked(board, findMoves(board, points), points);
  return moves.length > 0 ? moves : nearbyMoves(board);
}
