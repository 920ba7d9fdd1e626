import { USUAL_SIZE } from '../../grid.ts';
import { type Draft, MAX_MOVES, newDraft, note, oneLine } from '../record.ts';
import { pointAt } from '../tree/vertex.ts';
import { type Games, type Line, linesOf, type Place } from './reader.ts';

/** `year,id=[black,white,result,moves,…]` */
const GAME = /^"?([^,=[\]]*),[^=[\]]*=\[([^,]*),([^,]*),([^,]*),([^,\]]*)[,\]]/;
const RESULTS: Readonly<Record<string, string>> = { '+': 'B+', '-': 'W+', '=': 'Draw' };

export function isBdt(head: string): boolean {
  return /^"?\w{0,9},\w{0,20}=\[[^,\n]{0,200},[^,\n]{0,200},[^,\n]?,[\da-f]*,/im.test(head);
}

/** RenjuBase's database, with a game on each line. */
export function* bdtGames(text: string, from: Place): Games {
  let begun = from.offset > 0;
  for (const line of linesOf(text, from)) {
    const fields = GAME.exec(line.content);
    begun ||= fields !== null;
    // What stands above the first game is a title.
    if (!begun) continue;
    const [black, white] = [fields?.[2], fields?.[3]].map(
      (name = '') => oneLine(name) || undefined,
    );
    yield { place: line, black, white, read: () => readGame(line, fields) };
  }
}

function readGame({ line, content }: Line, fields: RegExpExecArray | null): Draft {
  const draft: Draft = { ...newDraft(), size: USUAL_SIZE, rule: 'renju' };
  if (!fields) return { ...draft, problem: { code: 'not-a-game', line, text: content } };
  const [, date, black, white, result = '', moves = ''] = fields;
  note(draft, { date, black, white, result: RESULTS[result.trim()] });
  for (const text of moves
    .trim()
    .slice(0, 2 * MAX_MOVES)
    .match(/..?/g) ?? []) {
    // Two hex digits: the column and the row, from 1 at the bottom left.
    const byte = /^[\da-f]{2}$/i.test(text) ? Number.parseInt(text, 16) : null;
    const move =
      byte === null ? '?' : pointAt((byte >> 4) - 1, USUAL_SIZE - (byte & 15), USUAL_SIZE);
    draft.moves.push({ move, line, text });
  }
  return draft;
}
