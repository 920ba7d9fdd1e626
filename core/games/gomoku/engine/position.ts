// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { CELL_COUNT, type Cell, cellAt, cellsOf, EMPTY, type Grid, STRIDE } from '../grid.ts';
import { foulAt } from '../renju.ts';
import { isSuspect, type Knowledge, PROFILE_BITS, threatIn } from './knowledge.ts';
import { bitOf, DIRECTIONS, Lines, lineOf, lowestBit, rowOf, type Side, stepOf } from './lines.ts';
import type { Shape } from './patterns.ts';
import { scramble } from './random.ts';
import { isTallied, Tally } from './tally.ts';
import type { Star, Threat } from './threats.ts';
import type { Triple } from './triples.ts';

/** A corner of the margin, so never a point of the board. */
export const NO_CELL = 0;

/** How many moves can be played on a board and taken back. */
export const MAX_PLY = 160;

/** A move changes its own point and up to ten neighbours on each line, for both sides. */
const MAX_CHANGES = 2 * (1 + 10 * DIRECTIONS);

/** A change is noted as the old word above the point's slot. */
const SLOT_BITS = 11;
const SLOT = (1 << SLOT_BITS) - 1;

/** Each ply has a frame, so taking a move back restores these for nothing. */
const HASH = 0;
const CHECK = 1;
const CHANGES_END = 2;
const TALLY_MARK = 3;
const LAST_MOVE = 4;
const FRAME = 5;

function hashOf(cell: Cell, side: Side): number {
  return scramble(2 * cell + side);
}

function checkOf(cell: Cell, side: Side): number {
  return scramble(~(2 * cell + side));
}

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
  readonly tally = new Tally(MAX_CHANGES * MAX_PLY);
  readonly firstRow: number;
  readonly lastRow: number;
  mover: Side;
  /** Moves played since the setup. */
  ply = 0;

  /** In the slot `2 * cell + side`: the star above its profile. */
  private readonly words = new Int32Array(2 * CELL_COUNT);
  private readonly changes = new Int32Array(MAX_CHANGES * MAX_PLY);
  private readonly frames = new Int32Array(FRAME * (MAX_PLY + 2));
  /** By ply and side: what the empty points are worth together. */
  private readonly worths = new Float64Array(2 * (MAX_PLY + 1));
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
    for (const cell of cells) {
      if (grid[cell] === EMPTY) continue;
      const side = grid[cell]! - 1;
      this.lines.flip(side, cell);
      this.frames[FRAME + HASH]! ^= hashOf(cell, side);
      this.frames[FRAME + CHECK]! ^= checkOf(cell, side);
    }
    let end = 0;
    for (const cell of cells) {
      if (grid[cell] !== EMPTY) continue;
      const stars = this.survey(cell);
      end = this.change(2 * cell, stars & 0xffff, end);
      end = this.change(2 * cell + 1, stars >>> 16, end);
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

  hashAfter(cell: Cell): number {
    return this.hash ^ hashOf(cell, this.mover);
  }

  checkAfter(cell: Cell): number {
    return this.check ^ checkOf(cell, this.mover) ^ 1;
  }

  get lastMove(): Cell {
    return this.frames[this.frame + LAST_MOVE]!;
  }

  get moveBeforeLast(): Cell {
    return this.frames[this.frame - FRAME + LAST_MOVE]!;
  }

  worth(side: Side): Triple {
    return this.worths[2 * this.ply + side]!;
  }

  star(side: Side, cell: Cell): Star {
    return this.words[2 * cell + side]! >> PROFILE_BITS;
  }

  threat(side: Side, cell: Cell): Threat {
    return threatIn(this.words[2 * cell + side]!);
  }

  /** How many points hold this threat: a foul, or a three or better. */
  count(side: Side, threat: Threat): number {
    return this.tally.count(side, threat);
  }

  mayBeForbidden(side: Side, cell: Cell): boolean {
    return isSuspect(this.words[2 * cell + side]!);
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

  /** Writes the side's forcing points into `cells` in reading order, and returns how many. */
  listForcing(side: Side, cells: Int32Array): number {
    let count = 0;
    for (let row = this.firstRow; row <= this.lastRow; row++) {
      for (let bits = this.tally.forcingIn(side, row); bits; bits &= bits - 1) {
        cells[count++] = row * STRIDE + lowestBit(bits);
      }
    }
    return count;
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
    const { frames, worths, mover, frame } = this;
    const start = frames[frame + CHANGES_END]!;
    frames[frame + FRAME + HASH] = this.hashAfter(cell);
    frames[frame + FRAME + CHECK] = this.checkAfter(cell);
    frames[frame + FRAME + LAST_MOVE] = cell;
    worths[2 * this.ply + 2] = this.worth(0);
    worths[2 * this.ply + 3] = this.worth(1);
    this.frame += FRAME;
    this.mover ^= 1;
    this.ply++;
    this.grid[cell] = mover + 1;
    this.lines.flip(mover, cell);
    let end = this.change(2 * cell + 1, 0, this.change(2 * cell, 0, start));
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      end = this.updateLine(cell, direction, end);
    }
    this.account(start, end);
  }

  undo(): void {
    const { changes, frames, words } = this;
    const cell = this.lastMove;
    const end = frames[this.frame + CHANGES_END]!;
    for (let at = frames[this.frame - FRAME + CHANGES_END]!; at < end; at++) {
      const change = changes[at]!;
      words[change & SLOT] = change >>> SLOT_BITS;
    }
    this.tally.rewind(frames[this.frame - FRAME + TALLY_MARK]!);
    this.frame -= FRAME;
    this.mover ^= 1;
    this.ply--;
    this.grid[cell] = EMPTY;
    this.lines.flip(this.mover, cell);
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

  /** Sets a star and notes the change at `end`, which it returns moved on. */
  private change(slot: number, star: Star, end: number): number {
    this.changes[end] = (this.words[slot]! << SLOT_BITS) | slot;
    this.words[slot] = star << PROFILE_BITS;
    return end + 1;
  }

  /** Gives the empty neighbours of a new stone their new shapes along one line. */
  private updateLine(cell: Cell, direction: number, start: number): number {
    const { words, changes } = this;
    const { patterns } = this.knowledge;
    const line = lineOf(cell, direction);
    const black = this.lines.word(0, line);
    const white = this.lines.word(1, line);
    const origin = bitOf(cell, direction);
    const step = stepOf(direction);
    const shift = PROFILE_BITS + 4 * direction;
    const otherLines = ~(15 << shift);
    const nearby = ((2 << (2 * patterns.reach)) - 1) << (origin - patterns.reach);
    let end = start;
    for (let vacant = nearby & ~(black | white); vacant; vacant &= vacant - 1) {
      const at = lowestBit(vacant);
      const slot = (cell + Math.imul(at - origin, step)) << 1;
      const shapes = patterns.shapesAt(black, white, at);
      const oldBlack = words[slot]!;
      const oldWhite = words[slot | 1]!;
      const newBlack = (oldBlack & otherLines) | ((shapes & 15) << shift);
      const newWhite = (oldWhite & otherLines) | ((shapes >> 16) << shift);
      words[slot] = newBlack;
      words[slot | 1] = newWhite;
      // A word that has not changed is noted and then overwritten, which spares a branch.
      changes[end] = (oldBlack << SLOT_BITS) | slot;
      end += Number(newBlack !== oldBlack);
      changes[end] = (oldWhite << SLOT_BITS) | slot | 1;
      end += Number(newWhite !== oldWhite);
    }
    return end;
  }

  /** Brings the profiles, the worths and the tally up to date with these changes. */
  private account(start: number, end: number): void {
    const { changes, words, worths, knowledge, tally } = this;
    const totals = 2 * this.ply;
    for (let at = start; at < end; at++) {
      const slot = changes[at]! & SLOT;
      const old = changes[at]! >>> SLOT_BITS;
      const side = slot & 1;
      const star = words[slot]! >> PROFILE_BITS;
      const profile = knowledge.profile(side, star);
      words[slot] = (star << PROFILE_BITS) | profile;
      worths[totals | side]! +=
        knowledge.worth(side, star) - knowledge.worth(side, old >> PROFILE_BITS);
      const from = threatIn(old);
      const to = threatIn(profile);
      if (isTallied(from, to)) tally.record(side, slot >> 1, from, to);
    }
    this.frames[this.frame + CHANGES_END] = end;
    this.frames[this.frame + TALLY_MARK] = tally.mark;
  }
}
