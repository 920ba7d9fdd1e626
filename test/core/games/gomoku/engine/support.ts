import { nearbyMoves } from '../../../../../core/games/gomoku/engine/candidates.ts';
import { cellOf } from '../../../../../core/games/gomoku/engine/ordering.ts';
import { below, seededRandom } from '../../../../../core/games/gomoku/engine/random.ts';
import {
  after,
  boardOf,
  moveName,
  type Stones,
} from '../../../../../core/games/gomoku/engine/setup.ts';
import { FIVE } from '../../../../../core/games/gomoku/engine/threats.ts';
import type { Rule } from '../../../../../core/games/gomoku/position.ts';

/** A position from each colour's stones, with passes to make `mover` the colour to move. */
export function stonesOf(
  rule: Rule,
  black: string,
  white: string,
  mover: 'black' | 'white',
): Stones {
  const [blacks = [], whites = []] = [black, white].map((text) => text.match(/\S+/g) ?? []);
  const length = Math.max(blacks.length, whites.length);
  const moves = Array.from({ length }, (_, at) => [
    blacks[at] ?? 'pass',
    whites[at] ?? 'pass',
  ]).flat();
  return { size: 15, rule, moves: mover === 'white' ? [...moves, 'pass'] : moves };
}

/** Each position of a careless game, which leaves many threats standing but never makes five. */
export function* carelessGame(rule: Rule, size: number, seed: number): Generator<Stones> {
  const random = seededRandom(seed);
  let stones: Stones = { size, rule, moves: [] };
  while (stones.moves.length < 50) {
    const board = boardOf(stones);
    const cells = nearbyMoves(board)
      .map(cellOf)
      .filter((cell) => board.threat(board.mover, cell) !== FIVE);
    const cell =
      board.find(board.mover ^ 1, FIVE) || cells[below(Math.min(cells.length, 25), random)];
    if (!cell || board.threat(board.mover, cell) === FIVE) return;
    stones = after(stones, moveName(cell, size));
    yield stones;
  }
}
