// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, STRIDE } from '../grid.ts';
import type { Meter } from './budget.ts';
import { plainWin } from './evaluation.ts';
import { areAligned, lowestBit } from './lines.ts';
import { type Board, MAX_PLY, NO_CELL } from './position.ts';
import { FIVE, FOUR, FOUR_AND_HALF_THREE, FOUR_THREE, WINNING_FOUR } from './threats.ts';
import { AT_MOST, MISSING, Transpositions } from './transpositions.ts';

/**
 * Looks for a victory by continuous fours, each of which leaves the defender one move. Its answers
 * are the ply on which the five is made, or 0 for no win.
 */
export class FourSearch {
  /** The move that starts the last win that `solve` found. */
  firstMove: Cell = NO_CELL;
  private readonly board: Board;
  private readonly meter: Meter;
  /** Set while every four is tried: the positions that have led nowhere. */
  private failures: Transpositions | null = null;
  private lastPly = 0;

  constructor(board: Board, meter: Meter) {
    this.board = board;
    this.meter = meter;
  }

  /** Cheap enough for every leaf: follows only chains in which each four prepares the next. */
  glance(): number {
    this.lastPly = MAX_PLY;
    return this.tryFours(NO_CELL, true);
  }

  /** Tries every four, and then for shorter wins as long as the meter allows. */
  solve(tableBits: number): number {
    this.failures = new Transpositions(tableBits);
    let shortest = 0;
    for (let win = MAX_PLY + 2; win;) {
      this.lastPly = win - 2;
      win = this.attack(NO_CELL);
      shortest = win || shortest;
    }
    this.failures = null;
    return shortest;
  }

  private attack(previous: Cell): number {
    const { board, failures } = this;
    const { mover, ply } = board;
    if (ply + 3 > this.lastPly) return 0;
    const fives = board.count(mover ^ 1, FIVE);
    if (fives > 0) {
      const block = board.find(mover ^ 1, FIVE);
      return fives === 1 && board.threat(mover, block) >= FOUR ? this.tryFour(block) : 0;
    }
    const plies = previous ? plainWin(board) : 0;
    if (plies && ply + plies <= this.lastPly) return ply + plies;
    if (!failures) return this.tryFours(previous, true);

    // A position always comes up on the same ply, and the limit only shrinks.
    if (failures.find(board.hash, board.check) !== MISSING) return 0;
    const win = this.tryFours(previous, true) || this.tryFours(previous, false);
    if (!win) failures.store(board, NO_CELL, AT_MOST, 0, 0);
    return win;
  }

  /** Tries either the fours that carry on from the `previous` one, or all the others. */
  private tryFours(previous: Cell, promising: boolean): number {
    const { board } = this;
    const { mover } = board;
    // Renju's White can win with any four, if its block is forbidden.
    const least = board.knowledge.isRestricted(mover ^ 1) ? FOUR : FOUR_AND_HALF_THREE;
    for (let threat = WINNING_FOUR; threat >= (promising ? least : FOUR); threat--) {
      if (board.count(mover, threat) === 0) continue;
      for (let row = board.firstRow; row <= board.lastRow; row++) {
        for (let bits = board.tally.foursIn(mover, row); bits; bits &= bits - 1) {
          const cell = row * STRIDE + lowestBit(bits);
          if (board.threat(mover, cell) !== threat) continue;
          const follows = !previous || threat >= FOUR_THREE || areAligned(previous, cell);
          const win = (follows && threat >= least) === promising ? this.tryFour(cell) : 0;
          if (win) return win;
        }
      }
    }
    return 0;
  }

  private tryFour(cell: Cell): number {
    const { board, meter } = this;
    const { mover, ply } = board;
    if (meter.exhausted || board.isForbidden(mover, cell)) return 0;
    meter.count();
    let win = ply + 3;
    board.play(cell);
    const block = board.find(mover, FIVE);
    if (board.count(mover, FIVE) === 1 && !board.isForbidden(mover ^ 1, block)) {
      board.play(block);
      win = this.attack(cell);
      board.undo();
    }
    board.undo();
    if (win && ply === 0) this.firstMove = cell;
    return win;
  }
}
