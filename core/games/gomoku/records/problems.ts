import { gomokuRefusals } from '../refusals.ts';

export const MAX_RECORD_BYTES = 256 * 2 ** 20;
export const MAX_LINE_LENGTH = 5 * 2 ** 20;
/** The most variations in one place or inside each other, and the most values in one node. */
export const MAX_BREADTH = 2_000_000;

const { occupied, overline } = gomokuRefusals;

/** What can be wrong with a record. */
const problemMessages = {
  'too-large': 'The file is larger than 256 MB.',
  'long-line': 'A line of the file is longer than 5 MB.',
  'too-broad': 'There are more than 2,000,000 variations or values in one place.',
  'no-game':
    'There is no game here. Move lists such as "h8 i9", SGF, PSQ, RenLib and renju.net files can be read.',
  binary: 'This is a binary file, and neither a RenLib library nor a .pos file.',
  packed: 'This file is compressed. Unpack it and open what is inside.',
  'other-xml': 'This is XML, but not a renju.net database.',
  'match-record': 'This JSON record of a table is damaged. "tableside verify" says where.',
  'other-game': 'This is a match of another game than Gomoku. "tableside verify" reads it.',
  connect6: 'This is a game of Connect6, not of Gomoku.',
  'bare-link': 'This link holds no moves. Download the game from that site and open the file.',
  'bad-size': 'The board must be square, with 8 to 20 lines.',
  'unknown-rule': 'That rule is not freestyle (0), standard (1) or renju (4).',
  'not-a-move': 'That is not a move.',
  'not-a-game': 'That line is not a game like the others.',
  misnumbered: 'That number does not match the moves before it.',
  'off-board': 'That point is off the board. Is the board size right?',
  occupied,
  overline,
  'double-four': gomokuRefusals['double-four'],
  'double-three': gomokuRefusals['double-three'],
  'no-pass': 'Passing is allowed only in renju.',
  'game-over': 'The game was already over. Is the rule right?',
  'out-of-turn': 'The same colour moves twice in a row.',
  'late-setup': 'Stones are added or removed after play has begun.',
  'not-sgf': 'That does not belong in an SGF file.',
  damaged: 'The RenLib library is damaged there.',
  'cut-short': 'The file ends in the middle of the game.',
} as const;

export interface Problem {
  readonly code: keyof typeof problemMessages;
  /** From 1. */
  readonly line?: number | undefined;
  /** In a binary file, from 1. */
  readonly byte?: number;
  /** From 1, not counting set-up stones. */
  readonly move?: number;
  /** What the record says there. */
  readonly text?: string;
}

export function describeProblem({ code, line, byte, move, text }: Problem): string {
  const place = [line && `line ${line}`, byte && `byte ${byte}`, move && `move ${move}`]
    .filter(Boolean)
    .join(', ');
  const where = place.replace(/^./, (letter) => letter.toUpperCase()) + (text ? ` (${text})` : '');
  return where ? `${where}: ${problemMessages[code]}` : problemMessages[code];
}
