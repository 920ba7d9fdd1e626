import { Meter } from '../../core/games/gomoku/engine/budget.ts';
import {
  holdingIndex,
  isProven,
  plainWin,
  standoffIndex,
  winChance,
} from '../../core/games/gomoku/engine/evaluation.ts';
import { FourSearch } from '../../core/games/gomoku/engine/fours.ts';
import type { Side } from '../../core/games/gomoku/engine/lines.ts';
import { findLinks, links } from '../../core/games/gomoku/engine/links.ts';
import { findMoves, noPoints } from '../../core/games/gomoku/engine/moves.ts';
import {
  cellOf,
  clashIndex,
  distanceIndex,
  ranked,
} from '../../core/games/gomoku/engine/ordering.ts';
import type { Board } from '../../core/games/gomoku/engine/position.ts';
import { boardOf } from '../../core/games/gomoku/engine/setup.ts';
import { FIVE, shapesOf, THREE } from '../../core/games/gomoku/engine/threats.ts';
import {
  featuresOf,
  hasInitiative,
  type TableName,
  weightSetsOf,
} from '../../core/games/gomoku/engine/weights.ts';
import { type Cell, cellsOf } from '../../core/games/gomoku/grid.ts';
import { cellNamed, PASS } from '../../core/games/gomoku/points.ts';
import { offsetOf, WEIGHT_COUNT } from './model.ts';
import type { TrainingGame } from './self-play.ts';

/** A position as the evaluation sees it: how often each weight counts, and the right answer. */
export interface ValueExample {
  readonly features: Uint16Array;
  readonly counts: Int16Array;
  readonly winChance: number;
}

/** The moves of a position as the ordering sees them. The first is the one that the search chose. */
export interface OrderExample {
  readonly features: Uint16Array;
  /** Where each move's features end. */
  readonly ends: Uint16Array;
}

export interface Examples {
  readonly values: ValueExample[];
  readonly orders: OrderExample[];
}

/** How much of a position's target comes from the positions that followed it. */
const HINDSIGHT = 0.7;

const starFeatures = new Map<number, number[]>();

function featuresAt(board: Board, side: Side, cell: Cell): readonly number[] {
  const star = board.star(side, cell);
  const restricted = board.knowledge.isRestricted(side);
  const key = restricted ? -star : star;
  const features =
    starFeatures.get(key) ?? (star ? featuresOf(shapesOf(star), board.threat(side, cell)) : []);
  starFeatures.set(key, features);
  return features;
}

function startOf(board: Board, side: Side, table: TableName): number {
  return offsetOf(weightSetsOf(board.knowledge.rule)[side === 0 ? 0 : 1], table);
}

const tally = new Int16Array(WEIGHT_COUNT);

export function valueExample(board: Board, target: number): ValueExample {
  const { mover } = board;
  const touched = new Set<number>();
  const add = (start: number, features: Iterable<number>, count: number): void => {
    for (const feature of features) {
      const sum = tally[start + feature] ?? 0;
      if (sum === 0) touched.add(start + feature);
      tally[start + feature] = sum + count;
    }
  };
  const ownWorth = startOf(board, mover, 'worth');
  const otherWorth = startOf(board, mover ^ 1, 'worth');
  const initiative = startOf(board, mover, 'initiative');
  for (const cell of cellsOf(board.size)) {
    const own = featuresAt(board, mover, cell);
    add(ownWorth, own, 1);
    add(otherWorth, featuresAt(board, mover ^ 1, cell), -1);
    if (hasInitiative(shapesOf(board.star(mover, cell)))) add(initiative, own, 1);
  }
  for (let threat = THREE; threat < FIVE; threat++) {
    add(startOf(board, mover, 'ownHoldings'), [holdingIndex(board, mover, threat)], 1);
    add(startOf(board, mover, 'otherHoldings'), [holdingIndex(board, mover ^ 1, threat)], 1);
  }
  add(startOf(board, mover, 'standoff'), [standoffIndex(board)], 1);
  add(startOf(board, mover, 'ownLinks'), links.subarray(0, findLinks(board, mover)), 1);
  add(startOf(board, mover, 'otherLinks'), links.subarray(0, findLinks(board, mover ^ 1)), 1);
  const used = [...touched].filter((feature) => tally[feature] !== 0);
  const counts = new Int16Array(used.map((feature) => tally[feature] ?? 0));
  for (const feature of used) tally[feature] = 0;
  return { features: new Uint16Array(used), counts, winChance: target };
}

function orderExample(board: Board, best: Cell): OrderExample | null {
  const { mover } = board;
  const points = noPoints();
  const situation = findMoves(board, points);
  const cells = ranked(board, situation, points).map(cellOf);
  if (cells.length < 2 || !cells.includes(best)) return null;
  const attack = startOf(board, mover, 'attack');
  const block = startOf(board, mover ^ 1, 'block');
  const clash = startOf(board, mover, 'clash');
  const reply = startOf(board, mover, 'reply');
  const followUp = startOf(board, mover, 'followUp');
  const features: number[] = [];
  const ends = [best, ...cells.filter((cell) => cell !== best)].map((cell) => {
    for (const feature of featuresAt(board, mover, cell)) features.push(attack + feature);
    for (const feature of featuresAt(board, mover ^ 1, cell)) features.push(block + feature);
    return features.push(
      clash + clashIndex(board, situation, cell),
      reply + distanceIndex(situation, board.lastMove, cell),
      followUp + distanceIndex(situation, board.moveBeforeLast, cell),
    );
  });
  return { features: new Uint16Array(features), ends: new Uint16Array(ends) };
}

/** Each turn's winning chance: its own search's, corrected by how the game went on from there. */
function targetsOf({ moves, turns }: TrainingGame): number[] {
  const played = moves.slice(-turns.length);
  const targets: number[] = [];
  let later: number | null = null;
  for (const [index, { best, score }] of [...turns.entries()].reverse()) {
    const own = winChance(score);
    const trusted: boolean = played[index] === best && !isProven(score);
    later = later !== null && trusted ? own + HINDSIGHT * (1 - later - own) : own;
    targets[index] = later;
  }
  return targets;
}

/** Positions that the search settles without asking the weights teach them nothing. */
function isSettled(board: Board): boolean {
  return board.count(0, FIVE) + board.count(1, FIVE) + plainWin(board) > 0;
}

export function addExamples(game: TrainingGame, { values, orders }: Examples): void {
  const opening = game.moves.length - game.turns.length;
  const board = boardOf({ ...game, moves: game.moves.slice(0, opening) });
  const fours = new FourSearch(board, new Meter({}));
  const targets = targetsOf(game);
  for (const [index, { best, score }] of game.turns.entries()) {
    const played = game.moves[opening + index] ?? PASS;
    if (played === PASS) return;
    if (!isSettled(board) && !fours.glance()) {
      values.push(valueExample(board, targets[index] ?? 0.5));
      const lost = score < 0 && isProven(score);
      const order = lost ? null : orderExample(board, cellNamed(best, game.size));
      if (order) orders.push(order);
    }
    board.play(cellNamed(played, game.size));
  }
}
