// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, EMPTY, STRIDE } from '../grid.ts';
import { threatIn } from './knowledge.ts';
import { bitOf, DIRECTIONS, lowestBit, rowOf, stepOf } from './lines.ts';
import { CLOSED_FOUR, CLOSED_TWO, FIVE_IN_LINE, OPEN_THREE } from './patterns.ts';
import type { Board } from './position.ts';
import {
  DOUBLE_THREE,
  FOUL,
  FOUR,
  FOUR_THREE,
  shapeIn,
  type Threat,
  WINNING_FOUR,
  withShape,
} from './threats.ts';

/** A set of points: for each row, a bit for each column. */
export type Points = Int32Array;

export function noPoints(): Points {
  return new Int32Array(STRIDE);
}

/** What the mover is up against. */
export type Situation = number;
export const FREE = 0;
/** The opponent has a double three to play. Too many moves may answer it to list them. */
const WARY = 1;
/** The opponent has a winning four or four-three to play, so only defences are listed. */
export const DEFENDING = 2;

const answers = noPoints();

function add(points: Points, cell: Cell): void {
  points[rowOf(cell)]! |= 1 << bitOf(cell, 0);
}

export function includes(points: Points, cell: Cell): boolean {
  return ((points[rowOf(cell)]! >> bitOf(cell, 0)) & 1) === 1;
}

/** Within two points of a stone, or three along a line: no three or four is made further out. */
export function findNearby(board: Board, points: Points): void {
  for (let row = board.firstRow; row <= board.lastRow; row++) {
    const level = board.lines.stonesIn(row);
    const far = board.lines.stonesIn(row - 3) | board.lines.stonesIn(row + 3);
    let near = level;
    for (let away = 1; away <= 2; away++) {
      near |= board.lines.stonesIn(row - away) | board.lines.stonesIn(row + away);
    }
    const square = near | (near << 1) | (near >> 1) | (near << 2) | (near >> 2);
    const rays = far | ((far | level) << 3) | ((far | level) >> 3);
    points[row] = (square | rays) & board.lines.vacanciesIn(row);
  }
}

/** Adds the points where the mover's stone takes away the opponent's threat on `target`. */
function addSpoilers(board: Board, target: Cell, threat: Threat): void {
  const { mover, knowledge, grid } = board;
  const attacker = mover ^ 1;
  const star = board.star(attacker, target);
  add(answers, target);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (shapeIn(star, direction) < OPEN_THREE) continue;
    for (let offset = -4; offset <= 4; offset++) {
      const cell = target + offset * stepOf(direction);
      if (offset === 0 || grid[cell] !== EMPTY) continue;
      const left = board.shapeIf(attacker, target, direction, mover, offset);
      const profile = knowledge.profile(attacker, withShape(star, direction, left));
      if (threatIn(profile) < threat) add(answers, cell);
    }
  }
}

/** Where the mover would have to block after the opponent's closed four on `target`. */
function blockOf(board: Board, target: Cell): Cell {
  const attacker = board.mover ^ 1;
  let direction = 0;
  while (shapeIn(board.star(attacker, target), direction) !== CLOSED_FOUR) direction++;
  for (let offset = -4; ; offset++) {
    const cell = target + offset * stepOf(direction);
    if (offset === 0 || board.grid[cell] !== EMPTY) continue;
    if (board.shapeIf(attacker, target, direction, attacker, offset) === FIVE_IN_LINE) return cell;
  }
}

/** Adds the points that would turn the mover's forced stone on `block` into a four. */
function addCounters(board: Board, block: Cell): void {
  const { mover, grid } = board;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (shapeIn(board.star(mover, block), direction) < CLOSED_TWO) continue;
    for (let offset = -4; offset <= 4; offset++) {
      const cell = block + offset * stepOf(direction);
      if (offset === 0 || grid[cell] !== EMPTY) continue;
      if (board.shapeIf(mover, block, direction, mover, offset) >= CLOSED_FOUR) add(answers, cell);
    }
  }
}

/** Puts in `answers` every move but a four that meets a threat. False if it needs no answer. */
function findAnswers(board: Board, target: Cell, threat: Threat): boolean {
  // Any white stone may decide whether such a point is forbidden.
  if (board.mayBeForbidden(board.mover ^ 1, target)) return false;
  for (let row = board.firstRow; row <= board.lastRow; row++) answers[row] = 0;
  if (threat === FOUR_THREE) {
    const block = blockOf(board, target);
    const counter = board.threat(board.mover, block);
    // A stone that spoils one of a foul's two fours would leave the other to be played.
    if (counter >= FOUR || counter === FOUL) return false;
    addCounters(board, block);
  }
  addSpoilers(board, target, threat);
  return true;
}

/** The mover's fours, and the moves that meet every such threat. False if there is none to meet. */
function findDefences(board: Board, threat: Threat, points: Points): boolean {
  const { mover, firstRow, lastRow } = board;
  if (board.count(mover ^ 1, threat) === 0) return false;
  let threatened = false;
  for (let row = firstRow; row <= lastRow; row++) {
    for (let bits = board.tally.foursIn(mover ^ 1, row); bits; bits &= bits - 1) {
      const target = row * STRIDE + lowestBit(bits);
      if (board.threat(mover ^ 1, target) !== threat) continue;
      if (!findAnswers(board, target, threat)) continue;
      for (let other = firstRow; other <= lastRow; other++) {
        const kept = threatened ? points[other]! & answers[other]! : answers[other]!;
        points[other] = kept | board.tally.foursIn(mover, other);
      }
      threatened = true;
    }
  }
  return threatened;
}

/**
 * Fills `points` with the moves worth trying when nobody has a four. Some may be forbidden.
 * When the mover is `DEFENDING`, every move that is left out loses by force.
 */
export function findMoves(board: Board, points: Points): Situation {
  const attacker = board.mover ^ 1;
  if (findDefences(board, WINNING_FOUR, points)) return DEFENDING;
  const restricted = board.knowledge.isRestricted(attacker);
  if (!restricted && findDefences(board, FOUR_THREE, points)) return DEFENDING;
  findNearby(board, points);
  return board.count(attacker, restricted ? FOUR_THREE : DOUBLE_THREE) > 0 ? WARY : FREE;
}

/** The plies in which a `DEFENDING` mover loses after a move that is no defence. */
export function pliesWithoutDefence(board: Board): number {
  return board.count(board.mover ^ 1, WINNING_FOUR) > 0 ? 4 : 6;
}
