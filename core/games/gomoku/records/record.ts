import { printable } from '../../../printable.ts';
import type { Colour, Position, Rule } from '../position.ts';
import type { Problem } from './problems.ts';
import type { GameNode } from './tree/node.ts';

/** What a record says about a game besides its moves. All of it is plain, printable text. */
export interface Notes {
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
  /** How many of the first moves were made under an opening rule. */
  openingStones?: number;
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

type TextNote = (typeof NOTE_PROPERTIES)[keyof typeof NOTE_PROPERTIES];

/** A legal game. If the record was broken, it is the part before the `problem`. */
export interface GameRecord extends Position, Readonly<Notes> {
  /** Judged from the board alone. */
  readonly winner: Colour | 'draw' | null;
  /** How many lines the record has besides this one, if any. */
  readonly variations?: number;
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
export interface RawGame {
  size?: number;
  rule?: Rule;
  /** Alternating from Black, as in `Position`. */
  setup: RawMove[];
  moves: RawMove[];
  /** Here `comments` do not count set-up stones. */
  notes: Notes;
  /** Why the reader stopped. */
  problem?: Problem;
  /** In formats that have variations, the whole of which the rest is the main line. */
  tree?: GameNode;
  variations?: number;
  /** Why the tree is not the whole of what the file held. */
  damage?: Problem | undefined;
}

/** Every opening rule of renju ends with the fifth stone. */
export const RENJU_OPENING_STONES = 5;

/** No legal game is this long, even with passes, so a reader need not go further. */
export const MAX_MOVES = 1000;

/** The numbers that Gomocup gives the rules. */
export const RULE_CODES: Readonly<Record<Rule, number>> = { freestyle: 0, standard: 1, renju: 4 };

export interface RawMove {
  /** `h8`, `8,8` or `pass`. */
  readonly move: string;
  readonly line?: number | undefined;
  /** The record's own spelling, where that is another. */
  readonly text?: string;
}

export function newRawGame(): RawGame {
  return { setup: [], moves: [], notes: {} };
}

/** Finds a rule's name in a title or a property, as programs and players call it. */
export function ruleNamedIn(text: string): Rule | undefined {
  if (/(?:^|[^a-z])free[ -]?style(?![a-z])|[无無]禁/i.test(text)) return 'freestyle';
  if (/(?:^|[^a-z])standard(?![a-z])/i.test(text)) return 'standard';
  return /(?:^|[^a-z])(?:renju|rif)(?![a-z.])|[连連]珠|有禁/i.test(text) ? 'renju' : undefined;
}

/** Sets those of the notes that say something. */
export function note(
  { notes }: RawGame,
  texts: Partial<Record<TextNote, string | undefined>>,
): void {
  for (const [key, text = ''] of Object.entries(texts)) {
    const line = oneLine(text);
    if (line) notes[key as TextNote] = line;
  }
}

/** Adds to the comment on the latest move. */
export function comment({ notes, moves }: RawGame, text: string): void {
  const plain = printableLines(text).trim();
  if (!plain) return;
  notes.comments ??= {};
  const earlier = notes.comments[moves.length];
  notes.comments[moves.length] = earlier ? `${earlier}\n${plain}` : plain;
}

export function printableLines(text: string): string {
  return text.replace(/[^\n]+/g, printable);
}

export function oneLine(text: string, maxLength = 200): string {
  return printable(text.trim().slice(0, maxLength)).trim();
}

/** Who won according to the notes. */
export function statedWinner({ result }: Notes): GameRecord['winner'] {
  if (/^(?:draw|0|1\/2-1\/2)$/i.test(result ?? '')) return 'draw';
  if (/^B\+|^1-0$/i.test(result ?? '')) return 'black';
  return /^W\+|^0-1$/i.test(result ?? '') ? 'white' : null;
}
