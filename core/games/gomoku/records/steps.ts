import { EMPTY, USUAL_SIZE } from '../grid.ts';
import { PASS } from '../points.ts';
import { type Colour, colourAt, gridOf, type Position, stoneAt } from '../position.ts';
import { lastPassResigns, ruleIn, sizeIn } from './from-tree.ts';
import { breachOf, cellOfMove, winnerOf } from './judge.ts';
import type { Problem } from './problems.ts';
import type { GameRecord } from './record.ts';
import { pointsIn } from './tree/marks.ts';
import type { GameNode } from './tree/node.ts';
import { byTurns, playerIn } from './tree/setup.ts';
import { type Move, movesIn, RESIGN } from './tree/vertex.ts';

/**
 * A node with the board that it leads to. Unlike `judge` this goes on past a fault, since a study
 * shows what its author wrote: a foul, stones that are added later, one colour moving twice.
 */
export interface Step {
  readonly node: GameNode;
  /** Stones that are added or removed make all the others set-up stones too. */
  readonly position: Position;
  readonly played?: Move;
  /** What is wrong with this node's move. */
  readonly fault?: Problem['code'];
  readonly winner: GameRecord['winner'];
  /** The result that the root states. */
  readonly result: string | undefined;
}

export function firstStep(root: GameNode): Step {
  const { properties } = root;
  const size = sizeIn(properties) ?? USUAL_SIZE;
  const position = { size, rule: ruleIn(properties) ?? 'freestyle', moves: [], given: 0 };
  return nextStep({ node: root, position, winner: null, result: properties.RE?.[0] }, root);
}

/** The step to `node`, which is a child of the previous step's. */
export function nextStep(previous: Step, node: GameNode): Step {
  const position = setUp(previous.position, node);
  const winner = position === previous.position ? previous.winner : winnerOf(position);
  const step: Step = { node, position, winner, result: previous.result };
  return movesIn(node.properties, position.size).reduce(play, step);
}

function setUp(position: Position, { properties }: GameNode): Position {
  const { AB = [], AW = [], AE = [] } = properties;
  const { size, moves, given } = position;
  const player = playerIn(properties);
  const isTurned = player && player !== colourAt(moves.length);
  if (AB.length + AW.length + AE.length === 0 && !isTurned) return position;

  const stones = stonesOf(position);
  for (const point of pointsIn(AB, size)) stones.set(point, 'black');
  for (const point of pointsIn(AW, size)) stones.set(point, 'white');
  for (const point of pointsIn(AE, size)) stones.delete(point);
  return dealt(
    position,
    stones,
    player ?? (moves.length > given ? colourAt(moves.length) : undefined),
  );
}

export function stonesOf({ moves }: Position): Map<string, Colour> {
  return new Map(moves.flatMap((move, ply) => (move === PASS ? [] : [[move, colourAt(ply)]])));
}

function dealt(position: Position, stones: Map<string, Colour>, next?: Colour): Position {
  const turns = byTurns(
    Array.from(stones, ([point, colour]) => ({ point, colour })),
    next,
  );
  return { ...position, moves: turns.map((stone) => stone?.point ?? PASS), given: turns.length };
}

/** The position with `colour` to move. In the middle of a game that takes a pass. */
function turnedTo(position: Position, colour: Colour): Position {
  const { moves, given } = position;
  if (colourAt(moves.length) === colour) return position;
  if (moves.length === given) return dealt(position, stonesOf(position), colour);
  return { ...position, moves: [...moves, PASS] };
}

function play(step: Step, played: Move): Step {
  const { size, rule } = step.position;
  const { move, colour } = played;
  const isLastPass = move === PASS && step.node.children.length === 0;
  if (move === RESIGN || (isLastPass && lastPassResigns(step.result, rule))) {
    return { ...step, played: { ...played, move: RESIGN } };
  }
  const before = turnedTo(step.position, colour);
  const grid = gridOf(before);
  const cell = cellOfMove(move, size);
  if (typeof cell === 'string') return { ...step, played, fault: cell };
  if (cell !== null && grid[cell] !== EMPTY) return { ...step, played, fault: 'occupied' };

  const position = { ...before, moves: [...before.moves, move] };
  const fault = step.winner
    ? 'game-over'
    : breachOf(rule, grid, cell, stoneAt(before.moves.length));
  if (fault) return { ...step, position, played, fault };
  if (cell !== null) grid[cell] = stoneAt(before.moves.length);
  return { ...step, position, played, winner: winnerOf(position, grid) };
}
