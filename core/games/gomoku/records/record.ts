import { printable } from '../../../printable.ts';
import type { Colour, Position, Rule } from '../position.ts';
import type { Problem } from './problems.ts';

/** What a record says about a game besides its moves. All of it is plain, printable text. */
interface Notes {
  title?: string;
  event?: string;
  date?: string;
  black?: string;
  white?: string;
  /** An SGF result such as `W+R`, for games that were not decided on the board. */
  result?: string;
  /** By the number of entries of `moves` that are on the board. */
  comments?: Record<number, string>;
  /** The fifth moves that a renju opening offered besides the one that was played. */
  offers?: readonly string[];
}

/** The SGF properties that hold a game's notes. */
export const NOTE_PROPERTIES = {
  GN: 'title',
  EV: 'event',
  DT: 'date',
  PB: 'black',
  PW: 'white',
  RE: 'result',
} as const;

/** A legal game. If the record was broken, it is the part before the `problem`. */
export interface GameRecord extends Position, Readonly<Notes> {
  /** Judged from the board alone. */
  readonly winner: Colour | 'draw' | null;
  readonly problem?: Problem;
}

export type Writable = Position & Readonly<Notes>;

/** What the person who opens a record knows about it. */
export interface Assumptions {
  /** Overrides the record, since most formats can only hint at their rule. */
  readonly rule?: Rule | undefined;
  /** For records that do not state their own. */
  readonly size?: number | undefined;
}

/** A game as a reader found it, before the rules have judged it. */
export interface Draft {
  size?: number;
  rule?: Rule;
  /** Alternating from Black, as in `Position`. */
  setup: Entry[];
  moves: Entry[];
  /** Here `comments` do not count set-up stones. */
  notes: Notes;
  /** Why the reader stopped. */
  problem?: Problem;
}

export interface Entry {
  /** `h8`, `8,8` or `pass`. */
  readonly move: string;
  readonly line: number;
  /** The record's own spelling, where that is another. */
  readonly text?: string;
}

export function newDraft(): Draft {
  return { setup: [], moves: [], notes: {} };
}

/** Finds a rule's name in a title or a property, as programs and players call it. */
export function ruleNamedIn(text: string): Rule | undefined {
  if (/(?<![a-z])free[ -]?style(?![a-z])|[无無]禁/i.test(text)) return 'freestyle';
  if (/(?<![a-z])standard(?![a-z])/i.test(text)) return 'standard';
  return /(?<![a-z])(?:renju|rif)(?![a-z.])|[连連]珠|有禁/i.test(text) ? 'renju' : undefined;
}

export function oneLine(text: string, maxLength = 200): string {
  return printable(text.trim().slice(0, maxLength)).trim();
}

/** The lines of a text with their numbers, whichever system ended them. */
export function* linesOf(text: string): Generator<[line: number, content: string]> {
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const trimmed = content.trim();
    if (trimmed) yield [index + 1, trimmed];
  }
}

/** Who won according to the notes. */
export function statedWinner({ result }: Notes): GameRecord['winner'] {
  if (/^(?:draw|0)$/i.test(result ?? '')) return 'draw';
  if (/^B\+/i.test(result ?? '')) return 'black';
  return /^W\+/i.test(result ?? '') ? 'white' : null;
}
