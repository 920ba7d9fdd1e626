import { type Cell, USUAL_SIZE } from '../../core/games/gomoku/grid.ts';
import { pointName } from '../../core/games/gomoku/points.ts';
import {
  type Colour,
  colourAt,
  forbiddenPoints,
  type Rule,
  setupOf,
} from '../../core/games/gomoku/position.ts';
import { describeProblem } from '../../core/games/gomoku/records/problems.ts';
import type { Assumptions, GameRecord } from '../../core/games/gomoku/records/record.ts';
import type { Foul } from '../../core/games/gomoku/renju.ts';
import { drawPosition } from '../../core/games/gomoku/text.ts';
import { printable } from '../../core/printable.ts';

/** One line of `inspect --json`. */
export interface Summary {
  readonly file: string;
  readonly size: number;
  readonly rule?: Rule;
  readonly black?: string | undefined;
  readonly white?: string | undefined;
  readonly result?: string | undefined;
  readonly offers?: readonly string[] | undefined;
  readonly variations?: number | undefined;
  readonly setup?: Record<Colour, string[]> & { readonly next: Colour };
  readonly moves: readonly string[];
  readonly winner: GameRecord['winner'];
  readonly forbidden: readonly string[];
  readonly error?: string;
}

const NAMES = { black: 'Black', white: 'White' } as const;

function foulsIn(game: GameRecord): Map<Cell, Foul> {
  return game.winner ? new Map() : forbiddenPoints(game);
}

export function summarise(file: string, game: GameRecord): Summary {
  const { size, rule, black, white, result, offers, variations, moves, given, winner, problem } =
    game;
  return {
    file,
    size,
    rule,
    black,
    white,
    result,
    offers,
    variations,
    ...(given > 0 && {
      setup: {
        black: setupOf(game, 'black'),
        white: setupOf(game, 'white'),
        next: colourAt(given),
      },
    }),
    moves: moves.slice(given),
    winner,
    forbidden: [...foulsIn(game).keys()].map((cell) => pointName(cell, size)),
    ...(problem && { error: describeProblem(problem) }),
  };
}

export function summariseUnreadable(
  file: string,
  { size = USUAL_SIZE }: Assumptions,
  error: string,
): Summary {
  return { file, size, moves: [], winner: null, forbidden: [], error };
}

export function describeGame(file: string, number: number, game: GameRecord): string {
  const {
    size,
    rule,
    title,
    event,
    date,
    black,
    white,
    offers,
    variations,
    moves,
    given,
    problem,
  } = game;
  const name = printable(file) + (number > 1 ? `, game ${number}` : '');
  if (problem && moves.length === 0) return `${name}: ${describeProblem(problem)}\n`;
  const fouls = foulsIn(game);
  const played = moves.slice(given);
  const forbidden = [...fouls].map(([cell, foul]) => `${pointName(cell, size)} (${foul})`);
  return [
    `${name}: ${size}x${size}, ${rule}`,
    title && `Title: ${title}`,
    (event || date) && `Played: ${[event, date].filter(Boolean).join(', ')}`,
    (black || white) && `X Black: ${black ?? '?'}   O White: ${white ?? '?'}`,
    ...drawPosition(game, fouls),
    played.length > 0 && `Moves (${played.length}): ${played.join(' ')}`,
    offers && `Other fifth moves on offer: ${offers.join(' ')}`,
    variations && `This is the main line. Variations: ${variations.toLocaleString('en')}.`,
    outcome(game),
    forbidden.length > 0 && `Forbidden (!): ${forbidden.join(', ')}`,
    problem && `Error: ${describeProblem(problem)}`,
  ]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

function outcome({ winner, moves, result }: GameRecord): string {
  if (winner) return winner === 'draw' ? 'Draw.' : `${NAMES[winner]} wins.`;
  const turn = `${NAMES[colourAt(moves.length)]} to move.`;
  return result ? `${turn} The record gives the result as ${result}.` : turn;
}
