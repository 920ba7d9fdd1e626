import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Stones } from '../../core/games/gomoku/engine/setup.ts';
import { PASS } from '../../core/games/gomoku/points.ts';
import { forbiddenPoints } from '../../core/games/gomoku/position.ts';
import { RULE_CODES } from '../../core/games/gomoku/records/record.ts';
import { fromCoordinates, toCoordinates } from './coordinates.ts';

export type EngineFault = 'crash' | 'hang' | 'nonsense';

/** The message names the program and the cause, and is safe to print. */
export class EngineError extends Error {
  readonly fault: EngineFault;

  constructor(fault: EngineFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

export interface Limits {
  readonly turnMs: number;
  /** What is left on the engine's clock, if it has one. */
  readonly leftMs?: number;
  readonly nodes?: number;
  /** How long past `turnMs` an answer may take before the engine counts as hung. */
  readonly graceMs?: number;
}

const START_MS = 20_000;
const GRACE_MS = 5000;
const EXIT_MS = 1000;
const NO_LIMIT_MS = 2 ** 31 - 1;
/** Lines that an engine may send at any time, and that answer nothing. */
const CHATTER = /^(MESSAGE|DEBUG|$)/i;
const SUGGESTION = /^SUGGEST\s(.*)/i;

function quoted(line: string): string {
  return `"${line.slice(0, 80).replace(/\p{C}/gu, '?')}"`;
}

/** A program that speaks the Gomocup protocol. After an `EngineError`, only `close` is of use. */
export class GomocupEngine {
  private readonly name: string;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;
  /** Settles when the program has gone, with how it went. */
  private readonly exit: Promise<string>;
  /** The game as the program knows it. */
  private known: Stones | null = null;

  /** `command` is the program and its arguments. No shell reads it. */
  constructor([program = '', ...args]: readonly string[]) {
    this.name = quoted(program);
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.exit = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(`could not be started (${error.message})`));
      this.child.on('exit', (code, signal) =>
        resolve(`stopped (${signal ?? `exit code ${code}`})`),
      );
    });
    // A broken pipe means that the program has gone, which `exit` reports.
    this.child.stdin.on('error', () => {});
  }

  /** Begins a game. `move` does this when needed, so call it only to keep it off a clock. */
  async start({ size, rule }: Pick<Stones, 'size' | 'rule'>): Promise<void> {
    const answer = await this.ask([`START ${size}`], START_MS);
    if (answer.toUpperCase() !== 'OK') throw this.nonsense(answer, `to START ${size}`);
    this.send([`INFO rule ${RULE_CODES[rule]}`]);
    this.known = { size, rule, moves: [] };
  }

  /** The engine's point, such as `h8`, for the colour to move. Only fouls are left to the caller. */
  async move(stones: Stones, limits: Limits): Promise<string> {
    const { size, rule, moves } = stones;
    if (mustPass(stones)) return PASS;
    const lines = [...infoLines(limits), ...(await this.positionLines(stones))];
    const waitMs = limits.turnMs + (limits.graceMs ?? GRACE_MS);
    const first = await this.ask(lines, waitMs);
    // An engine that only suggests a move has not made it until it is told to.
    const suggested = fromCoordinates(SUGGESTION.exec(first)?.[1] ?? '', size);
    const answer = suggested
      ? await this.ask([`PLAY ${toCoordinates(suggested, size)}`], waitMs)
      : first;
    const point = fromCoordinates(answer, size);
    if (!point) throw this.nonsense(answer, 'instead of a point on the board');
    if (moves.includes(point)) throw this.nonsense(answer, 'though that point is taken');
    this.known = { size, rule, moves: [...moves, point] };
    return point;
  }

  /** Asks the program to end, and ends it if it does not. */
  async close(): Promise<void> {
    this.child.stdin.end('END\r\n');
    const timer = setTimeout(() => this.child.kill('SIGKILL'), EXIT_MS);
    await this.exit;
    clearTimeout(timer);
    this.child.stdout.destroy();
  }

  /** The last move if that is all that the program lacks, and otherwise the whole game afresh. */
  private async positionLines(stones: Stones): Promise<string[]> {
    const { size, rule, moves } = stones;
    const known = this.known?.size === size && this.known.rule === rule ? this.known.moves : null;
    const last = moves.at(-1) ?? PASS;
    if (last !== PASS && known?.join() === moves.slice(0, -1).join()) {
      return [`TURN ${toCoordinates(last, size)}`];
    }
    if (known?.length !== 0) await this.start(stones);
    if (moves.length === 0) return ['BEGIN'];
    const placed = moves.flatMap((move, ply) =>
      move === PASS ? [] : `${toCoordinates(move, size)},${(moves.length - ply) % 2 === 0 ? 1 : 2}`,
    );
    return ['BOARD', ...placed, 'DONE'];
  }

  private send(lines: readonly string[]): void {
    this.child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  private async ask(lines: readonly string[], waitMs: number): Promise<string> {
    this.send(lines);
    const answered = new AbortController();
    const hang = delay(Math.min(waitMs, NO_LIMIT_MS), null, { signal: answered.signal });
    const answer = await Promise.race([this.nextAnswer(), hang]).finally(() => answered.abort());
    if (answer !== null) return answer;
    throw new EngineError('hang', `The engine ${this.name} gave no answer in ${waitMs} ms.`);
  }

  private async nextAnswer(): Promise<string> {
    for (;;) {
      const { done, value } = await this.lines.next();
      if (done) throw new EngineError('crash', `The engine ${this.name} ${await this.exit}.`);
      if (!CHATTER.test(value.trim())) return value.trim();
    }
  }

  private nonsense(answer: string, context: string): EngineError {
    return new EngineError(
      'nonsense',
      `The engine ${this.name} answered ${quoted(answer)} ${context}.`,
    );
  }
}

/** Renju's Black with only fouls left. An engine is not asked, as the protocol has no pass. */
function mustPass(stones: Stones): boolean {
  const free = stones.size ** 2 - stones.moves.filter((move) => move !== PASS).length;
  return forbiddenPoints({ ...stones, given: 0 }).size === free;
}

function infoLines({ turnMs, leftMs, nodes }: Limits): string[] {
  return [
    `INFO timeout_turn ${Math.round(turnMs)}`,
    `INFO time_left ${Math.round(leftMs ?? NO_LIMIT_MS)}`,
    ...(nodes ? [`INFO max_node ${nodes}`] : []),
  ];
}
