import { gomokuRefusals } from '../refusals.ts';

export const MAX_RECORD_BYTES = 5 * 1024 * 1024;

const { occupied, overline } = gomokuRefusals;

/** What can be wrong with a record. */
const problemMessages = {
  'too-large': 'The file is larger than 5 MB.',
  'no-game': 'There is no game here. Move lists such as "h8 i9", PSQ and SGF can be read.',
  'bad-size': 'The board must be square, with 8 to 20 lines.',
  'not-a-move': 'That is not a move.',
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
  'cut-short': 'The file ends in the middle of the game.',
} as const;

export interface Problem {
  readonly code: keyof typeof problemMessages;
  /** From 1. */
  readonly line?: number;
  /** From 1, not counting set-up stones. */
  readonly move?: number;
  /** What the record says there. */
  readonly text?: string;
}

export function describeProblem({ code, line, move, text }: Problem): string {
  const place = [line && `line ${line}`, move && `move ${move}`].filter(Boolean).join(', ');
  const where = place.replace(/^./, (letter) => letter.toUpperCase()) + (text ? ` (${text})` : '');
  return where ? `${where}: ${problemMessages[code]}` : problemMessages[code];
}
