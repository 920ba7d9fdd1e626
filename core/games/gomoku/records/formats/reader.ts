import type { Assumptions, RawGame } from '../record.ts';

/** A place in a file: the index of a byte or character, and its line. */
export interface FilePosition {
  readonly offset: number;
  readonly line: number;
}

export const START: FilePosition = { offset: 0, line: 1 };

/** A game whose players are known. Its moves may not have been read yet. */
export interface Found {
  /** From where the reader finds this game first. */
  readonly place: FilePosition;
  readonly black?: string | undefined;
  readonly white?: string | undefined;
  read(assumed: Assumptions): RawGame;
}

/** A file's games, and now and then the offset that has been reached, for progress and a pause. */
export type Games = Iterable<Found | number>;

/** How much of a file a reader may pass without reporting its offset. */
export const PROGRESS_STEP = 2 ** 16;

export function found({ offset, line }: FilePosition, raw: RawGame): Found {
  const { black, white } = raw.notes;
  return { place: { offset, line }, black, white, read: () => raw };
}

export interface Line extends FilePosition {
  /** Without the space around it, and never empty. */
  readonly content: string;
}

/** The lines of a text, whichever system ended them. */
export function* linesOf(text: string, from: FilePosition = START): Generator<Line> {
  const ending = /\r\n?|\n|$/g;
  for (let { offset, line } = from; offset < text.length; offset = ending.lastIndex, line++) {
    ending.lastIndex = offset;
    const content = text.slice(offset, ending.exec(text)?.index).trim();
    if (content) yield { offset, line, content };
  }
}

/** Gives the line of each offset, for offsets that never go back. */
export function lineCounter(
  source: string | Uint8Array,
  from: FilePosition,
): (offset: number) => number {
  const newline = typeof source === 'string' ? '\n' : 10;
  let { offset: counted, line } = from;
  return (offset) => {
    for (; counted < offset; counted++) if (source[counted] === newline) line++;
    return line;
  };
}
