import { MAX_BREADTH, type Problem } from '../../problems.ts';
import { PROGRESS_STEP } from '../reader.ts';
import { Shortcuts } from '../shortcuts.ts';
import type { Scanner } from './scanner.ts';

/** What one pass over a game tells of it. */
export interface Survey {
  /** The end of the game, or the start of its fault. */
  readonly end: number;
  readonly fault?: Problem['code'] | undefined;
  readonly variations: number;
  readonly shortcuts: Shortcuts;
}

/** Checks the syntax of the game that opens at `start`, and keeps none of it. Yields progress. */
export function* survey(scanner: Scanner, start: number): Generator<number, Survey> {
  const shortcuts = new Shortcuts();
  /** By depth, how many variations the open fork has. */
  const breadths: number[] = [];
  let variations = 0;
  let values = 0;
  let previous = '';
  let previousStart = start;
  let reported = start;
  const ended = (end: number, fault?: Problem['code']): Survey => ({
    end,
    fault,
    variations,
    shortcuts,
  });

  scanner.offset = start;
  for (;;) {
    const token = scanner.next();
    if (token === 'end')
      return ended(previous === 'name' ? previousStart : scanner.start, 'cut-short');
    if (previous === 'name' && token !== 'value') return ended(previousStart, 'not-sgf');
    if (token === 'value') {
      if (previous !== 'name' && previous !== 'value') return ended(scanner.start, 'not-sgf');
      if (++values > MAX_BREADTH) return ended(scanner.start, 'too-broad');
    } else if (token === ';') {
      values = 0;
    } else if (token === '(') {
      const { depth } = shortcuts;
      breadths[depth] = previous === ')' ? (breadths[depth] ?? 0) + 1 : 1;
      if (Math.max(depth, breadths[depth]) > MAX_BREADTH) return ended(scanner.start, 'too-broad');
      if (previous === ')') variations++;
      shortcuts.open(scanner.start);
    } else if (token === ')') {
      shortcuts.close(scanner.offset);
      if (shortcuts.depth === 0) return ended(scanner.offset);
    } else if (token === 'invalid' || previous === '(' || previous === ')') {
      // A property outside any node would be lost without a word.
      return ended(scanner.start, 'not-sgf');
    }
    previous = token;
    previousStart = scanner.start;
    if (scanner.offset - reported > PROGRESS_STEP) {
      reported = scanner.offset;
      yield reported;
    }
  }
}
