import { basename } from 'node:path';
import { botSeed } from '../../core/bot-seed.ts';
import type { Seat } from '../../core/game.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { chooseMove } from '../../core/games/gomoku/engine/index.ts';
import { isInOpening } from '../../core/games/gomoku/openings/machine.ts';
import type { GomokuOptions } from '../../core/games/gomoku/options.ts';
import type { GomokuState } from '../../core/games/gomoku/rules.ts';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { timeLeftMs } from '../../core/table/clock.ts';
import { matchOf, type View } from '../../core/table/view.ts';
import type { TableSettings } from '../../core/tournament/view.ts';
import { EngineError, GomocupEngine } from '../engine/driver.ts';
import { Failure } from '../failure.ts';

/** A move may use this share of the clock, besides the increment. */
const CLOCK_SHARE = 1 / 20;
/** No move uses more than this share of what is left, since it still has to travel. */
const MAX_SHARE = 1 / 2;
/** An opening's stones and choices hold up the connection while they are searched, so briefly. */
const MAX_OPENING_MS = 1000;

/** Something that picks moves. */
export interface Program {
  readonly name: string;
  /** Gets ready for a match, so that a program that cannot play it takes no seat. */
  start(): Promise<void>;
  choose(view: View, seat: Seat, now: number): Promise<string>;
  close(): Promise<void>;
}

type Setup = Pick<TableSettings, 'game' | 'options' | 'seats'>;

export interface Choice {
  /** A Gomocup engine and its arguments. Empty for a player of our own. */
  readonly command: readonly string[];
  readonly level?: string;
  readonly think: number;
}

/** Runs a task with a program that has started, and closes that whatever happens. */
export async function running<Result>(
  program: Program,
  task: (program: Program) => Promise<Result>,
): Promise<Result> {
  try {
    await program.start();
    return await task(program);
  } catch (error) {
    throw error instanceof EngineError ? new Failure(error.message) : error;
  } finally {
    await program.close();
  }
}

export function programFor(table: Setup, { command, level, think }: Choice): Program {
  const isGomoku = table.game === 'gomoku';
  const [program] = command;
  if (program !== undefined) {
    if (!isGomoku) throw new Failure(`A Gomocup engine cannot play ${table.game}.`);
    const name = [...basename(program)].slice(0, MAX_NAME_LENGTH).join('');
    return gomocup(name, command, table, think);
  }

  const { rules, bots } = gameOf(table.game);
  const names = rules.botNames(table.options, table.seats);
  const name = level?.toLowerCase() ?? names.at(-1);
  if (names.length === 0) throw new Failure('This table has no computer player.');
  if (name === undefined || !names.includes(name)) {
    throw new Failure(`The computer players at this table are ${names.join(', ')}.`);
  }
  const bot = bots[name];
  // The full engine thinks in a process of its own, which leaves this one free to keep its socket alive.
  if (!bot) return gomocup(name, [...process.argv.slice(0, 2), 'engine'], table, think);
  return {
    name,
    start: async () => {},
    choose: async (now, seat) => bot.choose(now.state, seat, seedOf(now)),
    close: async () => {},
  };
}

function seedOf(view: View): number {
  const { number, ply } = matchOf(view);
  return botSeed(view.id, number, ply);
}

function gomocup(name: string, command: readonly string[], table: Setup, thinkMs: number): Program {
  const engine = new GomocupEngine(command);
  return {
    name,
    start: () => engine.start(table.options as GomokuOptions),
    async choose(view, seat, now) {
      const state = view.state as GomokuState;
      const limits = timeFor(view, seat, now, thinkMs);
      if (!isInOpening(state)) return engine.move(state, limits);
      // The protocol cannot tell an engine of zones, swaps or offers, so ours plays those for it.
      const limitMs = Math.min(limits.turnMs, MAX_OPENING_MS);
      return chooseMove(state, { time: { now: () => performance.now(), limitMs } }, seedOf(view));
    },
    close: () => engine.close(),
  };
}

export function timeFor(
  { clock: control, seats }: View,
  seat: Seat,
  now: number,
  thinkMs: number,
): { turnMs: number; leftMs?: number } {
  const clock = seats[seat]?.clock;
  if (!control || !clock) return { turnMs: thinkMs };
  const leftMs = timeLeftMs(clock, now);
  const turnMs = Math.min(thinkMs, leftMs * MAX_SHARE);
  if ('perMoveMs' in control) return { turnMs };
  return { turnMs: Math.min(turnMs, leftMs * CLOCK_SHARE + control.incrementMs), leftMs };
}
