import type { Cell } from '../grid.ts';
import { cellNamed, PASS, pointName } from '../points.ts';
import { gridOf, type Position } from '../position.ts';
import { type Knowledge, knowledgeOf } from './knowledge.ts';
import { Board, NO_CELL } from './position.ts';

/** What the engine needs of a position. A `GomokuState` is one. */
export type Stones = Pick<Position, 'size' | 'rule' | 'moves'>;

export function boardOf(stones: Stones, knowledge: Knowledge = knowledgeOf(stones.rule)): Board {
  const { size, moves } = stones;
  const history = moves.slice(-2).map((move) => (move === PASS ? NO_CELL : cellNamed(move, size)));
  return new Board(knowledge, { size, grid: gridOf(stones), mover: moves.length % 2, history });
}

export function moveName(cell: Cell, size: number): string {
  return cell === NO_CELL ? PASS : pointName(cell, size);
}

export function after(stones: Stones, move: string): Stones {
  return { size: stones.size, rule: stones.rule, moves: [...stones.moves, move] };
}
