import { USUAL_SIZE } from '../../grid.ts';
import { type Assumptions, MAX_MOVES, newRawGame, type RawGame } from '../record.ts';
import { pointAt } from '../tree/vertex.ts';
import { type FilePosition, type Games, type Line, linesOf } from './reader.ts';

/** A hyphen that follows a digit only joins two moves, as in `8,8-9,7`. */
const NUMBER = /(?:\B[-−])?\d+/g;
const NEGATIVE = /(?:^|\D)[-−]\d/;
const NUMBERS_ONLY = /^[-−+\d\s,;"()]+$/;

function numbersIn({ content }: Line): string[] | null {
  const plain = content.normalize('NFKC');
  if (!NUMBERS_ONLY.test(plain)) return null;
  return plain.slice(0, 10 * MAX_MOVES).match(NUMBER) ?? [];
}

/** Only a minus sign tells offsets from coordinates, so it takes one among pairs of numbers. */
export function hasOffsets(head: string): boolean {
  for (const line of linesOf(head)) {
    if (NEGATIVE.test(line.content) && (numbersIn(line)?.length ?? 0) > 1) return true;
  }
  return false;
}

/** Gomocup's openings, one on each line: `dx,dy` from the centre, with `dy` downward. */
export function* offsetGames(text: string, from: FilePosition): Games {
  let begun = from.offset > 0;
  for (const line of linesOf(text, from)) {
    const numbers = numbersIn(line);
    begun ||= Boolean(numbers?.length);
    // What stands above the first opening is a title.
    if (!begun || numbers?.length === 0) yield line.offset;
    else yield { place: line, read: (assumed) => readOpening(line, numbers, assumed) };
  }
}

function readOpening(
  { line, content }: Line,
  numbers: readonly string[] | null,
  { size = USUAL_SIZE }: Assumptions,
): RawGame {
  const raw = newRawGame();
  if (!numbers) return { ...raw, problem: { code: 'not-a-game', line, text: content } };
  const along = (offset: string): number => (size >> 1) + Number(offset.replace('−', '-'));
  for (let index = 0; index < numbers.length; index += 2) {
    const [dx = '', dy] = numbers.slice(index, index + 2);
    const move = dy ? pointAt(along(dx), along(dy), size) : '?';
    raw.moves.push({ move, line, text: dy ? `${dx},${dy}` : dx });
  }
  return raw;
}
