import { Meter } from '../../core/games/gomoku/engine/budget.ts';
import { isProven, plainWin, winChance } from '../../core/games/gomoku/engine/evaluation.ts';
import { findForcingFeatures, forcingFeatures } from '../../core/games/gomoku/engine/forcing.ts';
import { FourSearch } from '../../core/games/gomoku/engine/fours.ts';
import type { Side } from '../../core/games/gomoku/engine/lines.ts';
import { findMoves, noPoints } from '../../core/games/gomoku/engine/moves.ts';
import {
  cellOf,
  clashIndex,
  distanceIndex,
  ranked,
} from '../../core/games/gomoku/engine/ordering.ts';
import type { Board } from '../../core/games/gomoku/engine/position.ts';
import { castRays, rayPartOf } from '../../core/games/gomoku/engine/rays.ts';
import { boardOf } from '../../core/games/gomoku/engine/setup.ts';
import { FIVE, shapesOf } from '../../core/games/gomoku/engine/threats.ts';
import { PARTS } from '../../core/games/gomoku/engine/triples.ts';
import {
  featuresOf,
  hasWorth,
  type TableName,
  weightSetsOf,
} from '../../core/games/gomoku/engine/weights.ts';
import { type Cell, cellsOf } from '../../core/games/gomoku/grid.ts';
import { cellNamed, PASS } from '../../core/games/gomoku/points.ts';
import { offsetOf, WEIGHT_COUNT } from './model.ts';
import type { TrainingGame } from './self-play.ts';

/** A position as the evaluation sees it, and the right answer. */
export interface ValueExample {
  /** The mover's features and then the opponent's: where each one's three weights start. */
  readonly features: Uint16Array;
  readonly counts: Uint16Array;
  /** How many of the features are the mover's. */
  readonly own: number;
  /** Where the mover's network stands in the model. */
  readonly hidden: number;
  readonly output: number;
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

/** By star, and once more for renju's Black. */
const known: (readonly number[])[][] = [[], []];

function featuresAt(board: Board, side: Side, cell: Cell): readonly number[] {
  const star = board.star(side, cell);
  const features = known[Number(board.knowledge.isRestricted(side))] ?? [];
  features[star] ??= featuresOf(shapesOf(star), board.threat(side, cell));
  return features[star];
}

function startOf(board: Board, side: Side, table: TableName): number {
  return offsetOf(weightSetsOf(board.knowledge.rule)[side === 0 ? 0 : 1], table);
}

const tally = new Uint16Array(WEIGHT_COUNT);

/** Appends each of the side's features once, with how often it occurs. */
function addSide(board: Board, side: Side, features: number[], counts: number[]): void {
  const add = (start: number, feature: number): void => {
    const at = start + PARTS * feature;
    if (tally[at] === 0) features.push(at);
    tally[at] = (tally[at] ?? 0) + 1;
  };
  const worth = startOf(board, side, 'worth');
  const forcing = startOf(board, side, 'forcing');
  for (const cell of cellsOf(board.size)) {
    if (!hasWorth(board.star(side, cell))) continue;
    for (const feature of featuresAt(board, side, cell)) add(worth, feature);
  }
  for (const feature of forcingFeatures.subarray(0, findForcingFeatures(board, side))) {
    add(forcing, feature);
  }
  for (const at of features.slice(counts.length)) {
    counts.push(tally[at] ?? 0);
    tally[at] = 0;
  }
}

export function valueExample(board: Board, target: number): ValueExample {
  const { mover } = board;
  const features: number[] = [];
  const counts: number[] = [];
  addSide(board, mover, features, counts);
  const own = features.length;
  addSide(board, mover ^ 1, features, counts);
  return {
    features: new Uint16Array(features),
    counts: new Uint16Array(counts),
    own,
    hidden: startOf(board, mover, 'hidden'),
    output: startOf(board, mover, 'output'),
    winChance: target,
  };
}

export function orderExample(board: Board, best: Cell, refined: boolean): OrderExample | null {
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
  const rays = startOf(board, mover, 'rays');
  const raysAt = new Map(cells.map((cell): [Cell, number[]] => [cell, []]));
  if (refined)
    castRays(board, (cell, kind) => {
      raysAt.get(cell)?.push(rays + PARTS * kind + rayPartOf(board.threat(mover, cell)));
    });
  const features: number[] = [];
  const ends = [best, ...cells.filter((cell) => cell !== best)].map((cell) => {
    for (const feature of featuresAt(board, mover, cell)) features.push(attack + feature);
    for (const feature of featuresAt(board, mover ^ 1, cell)) features.push(block + feature);
    return features.push(
      ...(raysAt.get(cell) ?? []),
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

function addExamples(game: TrainingGame, { values, orders }: Examples): void {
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
      // Promise has to be right with rays and without, as only deep nodes pay for them.
      const refined = orders.length % 3 !== 0;
      const order = lost ? null : orderExample(board, cellNamed(best, game.size), refined);
      if (order) orders.push(order);
    }
    board.play(cellNamed(played, game.size));
  }
}

export function examplesOf(games: readonly TrainingGame[]): Examples {
  const examples: Examples = { values: [], orders: [] };
  for (const game of games) addExamples(game, examples);
  return examples;
}
