import type { Budget } from '../../core/games/gomoku/engine/index.ts';
import { levelStone } from '../../core/games/gomoku/engine/opening-points.ts';
import type { Board } from '../../core/games/gomoku/engine/position.ts';
import { seededRandom } from '../../core/games/gomoku/engine/random.ts';
import { after, boardOf, moveName, type Stones } from '../../core/games/gomoku/engine/setup.ts';
import { bestPoint, tableFor, think } from '../../core/games/gomoku/engine/think.ts';
import type { Transpositions } from '../../core/games/gomoku/engine/transpositions.ts';
import { type Cell, cellsOf, EMPTY, MAX_SIZE, MIN_SIZE } from '../../core/games/gomoku/grid.ts';
import { PASS } from '../../core/games/gomoku/points.ts';
import { fromCoordinates, toCoordinates } from './coordinates.ts';
import { budgetOf, ruleOf, type Settings, tableBytesOf, withInfo } from './settings.ts';

const ABOUT = 'name="Tableside", version="1.0", author="The Tableside project"';
/** Lets the compiler finish with the search before the clock runs. */
const WARM_UP_NODES = 30_000;

/** A line that cannot be obeyed. It is answered with `ERROR`, and changes nothing. */
class BadCommand extends Error {}

/** Stones in the order in which they came. */
interface Placed {
  readonly point: string;
  readonly own: boolean;
}

/** The moves of a game in which we are to move. Passes make up for uneven numbers of stones. */
function movesOf(placed: readonly Placed[]): string[] {
  const own = placed.filter((stone) => stone.own).map((stone) => stone.point);
  const other = placed.filter((stone) => !stone.own).map((stone) => stone.point);
  const moves: string[] = [];
  while (own.length + other.length > 0) moves.unshift(own.pop() ?? PASS, other.pop() ?? PASS);
  // The pairs start with our move, and the first stone on the board is Black's.
  return placed[0]?.own === false ? [PASS, ...moves] : moves;
}

/** The engine's side of the Gomocup protocol, without any I/O. */
export class Brain {
  ended = false;
  private readonly now: () => number;
  private settings: Settings = {};
  private size = 0;
  private placed: readonly Placed[] = [];
  /** Kept from move to move, as long as the game goes forward under the same rule. */
  private table: Transpositions | undefined;
  /** A command whose lines are coming in, up to `DONE`. */
  private block: { readonly command: string; readonly lines: string[] } | null = null;

  constructor(now: () => number) {
    this.now = now;
  }

  /** The answer to a line, if it has one. */
  answer(line: string): string | null {
    const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
    try {
      return word ? this.obey(word.toUpperCase(), rest, line) : null;
    } catch (error) {
      if (error instanceof BadCommand) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private obey(command: string, rest: string, line: string): string | null {
    if (this.block && command !== 'END') return this.continueBlock(this.block, command, line);
    switch (command) {
      case 'START':
        return this.start(rest);
      case 'RESTART':
        return this.reset([]);
      case 'INFO':
        return this.note(rest);
      case 'BEGIN':
        return this.move(this.placed);
      case 'TURN':
        return this.move([
          ...this.placed,
          { point: this.freePoint(rest, this.placed), own: false },
        ]);
      case 'BOARD':
      case 'SWAP2BOARD':
        this.block = { command, lines: [] };
        return null;
      case 'TAKEBACK':
        return this.takeBack(this.point(rest));
      case 'ABOUT':
        return ABOUT;
      case 'END':
        this.ended = true;
        return null;
      default:
        return 'UNKNOWN command';
    }
  }

  private continueBlock(
    block: NonNullable<Brain['block']>,
    word: string,
    line: string,
  ): string | null {
    if (word !== 'DONE') {
      // One line more than the points of any board is already certain to be refused.
      if (block.lines.length <= MAX_SIZE ** 2) block.lines.push(line);
      return null;
    }
    this.block = null;
    this.table = undefined;
    return block.command === 'BOARD' ? this.setUp(block.lines) : this.swap2(block.lines);
  }

  private start(text: string): string {
    const size = /^\d+$/.test(text) ? Number(text) : 0;
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new BadCommand(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    }
    if (this.size === 0) {
      think(boardOf({ size, rule: 'freestyle', moves: ['d4', 'e5', 'f4'] }), {
        nodes: WARM_UP_NODES,
      });
    }
    this.size = size;
    return this.reset([]);
  }

  private reset(placed: readonly Placed[]): string {
    this.requireBoard();
    this.placed = placed;
    this.table = undefined;
    return 'OK';
  }

  private note(text: string): null {
    const before = this.settings;
    this.settings = withInfo(before, text);
    if (this.settings.rule !== before.rule) this.table = undefined;
    return null;
  }

  private takeBack(point: string): string {
    const kept = this.placed.filter((stone) => stone.point !== point);
    if (kept.length === this.placed.length) throw new BadCommand('there is no stone on that point');
    return this.reset(kept);
  }

  private setUp(lines: readonly string[]): string {
    const placed: Placed[] = [];
    for (const line of lines) {
      const [, coordinates, owner] = /^(.*),\s*([12])$/.exec(line.trim()) ?? [];
      if (!coordinates) throw new BadCommand('each line of BOARD must be x,y,1 or x,y,2');
      placed.push({ point: this.freePoint(coordinates, placed), own: owner === '1' });
    }
    return this.move(placed);
  }

  /** Proposes three stones, or else takes the better colour: White by moving, Black by `SWAP`. */
  private swap2(lines: readonly string[]): string {
    if (lines.length === 0) return this.propose();
    if (lines.length !== 3 && lines.length !== 5) {
      throw new BadCommand('SWAP2BOARD takes no stones, three or five');
    }
    const placed: Placed[] = [];
    for (const line of lines) {
      placed.push({ point: this.freePoint(line, placed), own: placed.length % 2 === 1 });
    }
    const thought = think(boardOf(this.stonesOf(placed)), this.budget());
    if (thought.score >= 0) return this.place(placed, moveName(thought.move, this.size));
    this.reset(placed.map(({ point, own }) => ({ point, own: !own })));
    return 'SWAP';
  }

  private propose(): string {
    const random = seededRandom(this.settings.max_node ? 0 : this.now() * 1000);
    let stones = this.stonesOf([]);
    while (stones.moves.length < 3)
      stones = after(stones, levelStone(stones, this.budget(), random));
    this.reset(stones.moves.map((point, ply) => ({ point, own: ply % 2 === 0 })));
    return stones.moves.map((point) => toCoordinates(point, this.size)).join(' ');
  }

  private move(placed: readonly Placed[]): string {
    const board = boardOf(this.stonesOf(placed));
    const budget = this.budget();
    this.table ??= tableFor(budget, tableBytesOf(this.settings));
    const cell = bestPoint(board, budget, this.table) || lastResort(board);
    return this.place(placed, moveName(cell, this.size));
  }

  private place(placed: readonly Placed[], point: string): string {
    this.placed = [...placed, { point, own: true }];
    return toCoordinates(point, this.size);
  }

  private budget(): Budget {
    return budgetOf(this.settings, this.now);
  }

  private stonesOf(placed: readonly Placed[]): Stones {
    this.requireBoard();
    const rule = ruleOf(this.settings);
    if (!rule) throw new BadCommand('the rule must be 0 (freestyle), 1 (standard) or 4 (renju)');
    return { size: this.size, rule, moves: movesOf(placed) };
  }

  private requireBoard(): void {
    if (this.size === 0) throw new BadCommand('START must come first');
  }

  private point(text: string): string {
    this.requireBoard();
    const point = fromCoordinates(text, this.size);
    if (!point) throw new BadCommand(`a point is x,y, each from 0 to ${this.size - 1}`);
    return point;
  }

  private freePoint(text: string, placed: readonly Placed[]): string {
    const point = this.point(text);
    if (placed.some((stone) => stone.point === point)) {
      throw new BadCommand(`${toCoordinates(point, this.size)} is taken`);
    }
    return point;
  }
}

/** The protocol has no pass, so with only fouls nearby any point will do, a legal one first. */
function lastResort(board: Board): Cell {
  const free = cellsOf(board.size).filter((cell) => board.grid[cell] === EMPTY);
  const cell = free.find((point) => !board.isForbidden(board.mover, point)) ?? free[0];
  if (cell === undefined) throw new BadCommand('the board is full');
  return cell;
}
