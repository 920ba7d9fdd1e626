// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { CELL_COUNT, type Cell, cellAt, cellsOf, EMPTY, type Grid, STRIDE } from '../grid.ts';
import { foulAt } from '../renju.ts';
import {
  initiativeIn,
  isSharp,
  isSuspect,
  type Knowledge,
  threatIn,
  worthIn,
} from './knowledge.ts';
import { bitOf, DIRECTIONS, Lines, lineOf, lowestBit, rowOf, type Side, stepOf } from './lines.ts';
import { BOTH_SHAPES, type Shape } from './patterns.ts';
import { scramble } from './random.ts';
import { Tally } from './tally.ts';
import type { Star, Threat } from './threats.ts';

/** A corner of the margin, so never a point of the board. */
export const NO_CELL = 0;

/** How many moves can be played on a board and taken back. */
export const MAX_PLY = 160;

/** A move changes its own point and up to ten neighbours on each line. */
const MAX_CHANGES = 1 + 10 * DIRECTIONS;

/** Each ply has a frame of running totals, so taking a move back costs them nothing. */
const BALANCE = 0;
const INITIATIVE = 1;
const HASH = 3;
const CHECK = 4;
const CHANGES_END = 5;
const TALLY_MARK = 6;
const LAST_MOVE = 7;
const FRAME = 8;

export interface Setup {
  readonly size: number;
  readonly grid: Grid;
  readonly mover: Side;
  /** The moves that led here, as far as they are known. They only guide the move order. */
  readonly history: readonly Cell[];
}

/** A position that keeps every empty point's shapes, threats and worth up to date move by move. */
export class Board {
  readonly knowledge: Knowledge;
  readonly size: number;
  readonly grid: Grid;
  readonly lines: Lines;
  readonly tally = new Tally(2 * MAX_CHANGES * MAX_PLY);
  readonly firstRow: number;
  readonly lastRow: number;
  mover: Side;
  /** Moves played since the setup. */
  ply = 0;

  /** By cell: Black's star in the lower half and White's in the upper. */
  private readonly stars = new Int32Array(CELL_COUNT);
  /** For each point that a move has changed: its cell, then its old stars. */
  private readonly changes = new Int32Array(2 * MAX_CHANGES * MAX_PLY);
  private readonly frames = new Int32Array(FRAME * (MAX_PLY + 2));
  /** Where the current frame starts. The one before the first holds only a last move. */
  private frame = FRAME;

  constructor(knowledge: Knowledge, { size, grid, mover, history }: Setup) {
    this.knowledge = knowledge;
    this.size = size;
    this.grid = grid.slice();
    this.firstRow = rowOf(cellAt(0, 0));
    this.lastRow = this.firstRow + size - 1;
    this.mover = mover;
    this.frames[LAST_MOVE] = history.at(-2) ?? NO_CELL;
    this.frames[FRAME + LAST_MOVE] = history.at(-1) ?? NO_CELL;
    this.frames[FRAME + CHECK] = mover;

    this.lines = new Lines(size);
    const cells = cellsOf(size);
    for (const cell of cells) if (grid[cell] !== EMPTY) this.addStone(cell, grid[cell]! - 1);
    let end = 0;
    for (const cell of cells) {
      if (grid[cell] === EMPTY) end = this.change(cell, this.survey(cell), end);
    }
    this.account(0, end);
    this.frames[FRAME + CHANGES_END] = 0;
  }

  get hash(): number {
    return this.frames[this.frame + HASH]!;
  }

  /** A second hash, which tells apart positions that share a place in a table. */
  get check(): number {
    return this.frames[this.frame + CHECK]!;
  }

  get lastMove(): Cell {
    return this.frames[this.frame + LAST_MOVE]!;
  }

  get moveBeforeLast(): Cell {
    return this.frames[this.frame - FRAME + LAST_MOVE]!;
  }

  /** What the empty points are worth to Black, less what they are worth to White. */
  get balance(): number {
    return this.frames[this.frame + BALANCE]!;
  }

  initiative(side: Side): number {
    return this.frames[this.frame + INITIATIVE + side]!;
  }

  star(side: Side, cell: Cell): Star {
    return (this.stars[cell]! >> (16 * side)) & 0xffff;
  }

  threat(side: Side, cell: Cell): Threat {
    return threatIn(this.knowledge.knownProfile(side, this.star(side, cell)));
  }

  /** How many points hold this threat, a three or better. */
  count(side: Side, threat: Threat): number {
    return this.tally.count(side, threat);
  }

  mayBeForbidden(side: Side, cell: Cell): boolean {
    return isSuspect(this.knowledge.knownProfile(side, this.star(side, cell)));
  }

  isForbidden(side: Side, cell: Cell): boolean {
    return this.mayBeForbidden(side, cell) && foulAt(this.grid, cell) !== null;
  }

  /** The first point that the side may play with exactly this threat, a four or better. */
  find(side: Side, threat: Threat): Cell {
    for (let row = this.firstRow; row <= this.lastRow; row++) {
      for (let bits = this.tally.foursIn(side, row); bits; bits &= bits - 1) {
        const cell = row * STRIDE + lowestBit(bits);
        if (this.threat(side, cell) === threat && !this.isForbidden(side, cell)) return cell;
      }
    }
    return NO_CELL;
  }

  /** The side's shape on a point if `placer` had a stone `offset` points along the line. */
  shapeIf(side: Side, cell: Cell, direction: number, placer: Side, offset: number): Shape {
    const line = lineOf(cell, direction);
    const at = bitOf(cell, direction);
    const black = this.lines.word(0, line) | ((placer ^ 1) << (at + offset));
    const white = this.lines.word(1, line) | (placer << (at + offset));
    return (this.knowledge.patterns.shapesAt(black, white, at) >> (16 * side)) & 15;
  }

  play(cell: Cell): void {
    const { frames, mover } = this;
    const before = this.frame;
    for (let field = 0; field < LAST_MOVE; field++) {
      frames[before + FRAME + field] = frames[before + field]!;
    }
    this.frame = before + FRAME;
    frames[this.frame + LAST_MOVE] = cell;
    frames[this.frame + CHECK]! ^= 1;
    this.addStone(cell, mover);
    const start = frames[before + CHANGES_END]!;
    let end = this.change(cell, 0, start);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      end = this.updateLine(cell, direction, end);
    }
    this.account(start, end);
    this.mover = mover ^ 1;
    this.ply++;
  }

  undo(): void {
    const { changes, frames, stars } = this;
    const cell = this.lastMove;
    const end = frames[this.frame + CHANGES_END]!;
    for (let at = frames[this.frame - FRAME + CHANGES_END]!; at < end; at += 2) {
      stars[changes[at]!] = changes[at + 1]!;
    }
    this.tally.rewind(frames[this.frame - FRAME + TALLY_MARK]!);
    this.frame -= FRAME;
    this.mover ^= 1;
    this.ply--;
    this.grid[cell] = EMPTY;
    this.lines.flip(this.mover, cell);
  }

  private addStone(cell: Cell, side: Side): void {
    this.grid[cell] = side + 1;
    this.lines.flip(side, cell);
    this.frames[this.frame + HASH]! ^= scramble(2 * cell + side);
    this.frames[this.frame + CHECK]! ^= scramble(~(2 * cell + side));
  }

  /** Works out both stars of an empty point from nothing. */
  private survey(cell: Cell): number {
    const { lines } = this;
    const { patterns } = this.knowledge;
    let stars = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const line = lineOf(cell, direction);
      const at = bitOf(cell, direction);
      stars |= patterns.shapesAt(lines.word(0, line), lines.word(1, line), at) << (4 * direction);
    }
    return stars;
  }

  /** Sets a point's stars and notes the change at `end`, which it returns moved on. */
  private change(cell: Cell, stars: number, end: number): number {
    this.changes[end] = cell;
    this.changes[end + 1] = this.stars[cell]!;
    this.stars[cell] = stars;
    return end + 2;
  }

  /** Gives the empty neighbours of a new stone their new shapes along one line. */
  private updateLine(cell: Cell, direction: number, start: number): number {
    const { patterns } = this.knowledge;
    const line = lineOf(cell, direction);
    const black = this.lines.word(0, line);
    const white = this.lines.word(1, line);
    const origin = bitOf(cell, direction);
    const step = stepOf(direction);
    const shift = 4 * direction;
    const otherLines = ~(BOTH_SHAPES << shift);
    const nearby = ((2 << (2 * patterns.reach)) - 1) << (origin - patterns.reach);
    let end = start;
    for (let vacant = nearby & ~(black | white); vacant; vacant &= vacant - 1) {
      const at = lowestBit(vacant);
      const neighbour = cell + Math.imul(at - origin, step);
      const shapes = patterns.shapesAt(black, white, at) << shift;
      end = this.change(neighbour, (this.stars[neighbour]! & otherLines) | shapes, end);
    }
    return end;
  }

  /** Brings the totals and the tally up to date with these changes. */
  private account(start: number, end: number): void {
    const { changes, frames, frame, stars, knowledge, tally } = this;
    let balance = 0;
    let blackInitiative = 0;
    let whiteInitiative = 0;
    for (let at = start; at < end; at += 2) {
      const cell = changes[at]!;
      const old = changes[at + 1]!;
      const now = stars[cell]!;
      const oldBlack = knowledge.knownProfile(0, old & 0xffff);
      const oldWhite = knowledge.knownProfile(1, old >>> 16);
      const black = knowledge.profile(0, now & 0xffff);
      const white = knowledge.profile(1, now >>> 16);
      balance += worthIn(black) - worthIn(oldBlack) - worthIn(white) + worthIn(oldWhite);
      blackInitiative += initiativeIn(black) - initiativeIn(oldBlack);
      whiteInitiative += initiativeIn(white) - initiativeIn(oldWhite);
      if (isSharp(black | oldBlack)) tally.record(0, cell, threatIn(oldBlack), threatIn(black));
      if (isSharp(white | oldWhite)) tally.record(1, cell, threatIn(oldWhite), threatIn(white));
    }
    frames[frame + BALANCE]! += balance;
    frames[frame + INITIATIVE]! += blackInitiative;
    frames[frame + INITIATIVE + 1]! += whiteInitiative;
    frames[frame + CHANGES_END] = end;
    frames[frame + TALLY_MARK] = tally.mark;
  }
}
