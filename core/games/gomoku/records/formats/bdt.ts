import { USUAL_SIZE } from '../../grid.ts';
import { newRawGame, note, oneLine, type RawGame } from '../record.ts';
import { hexMoves } from './hex-moves.ts';
import { type FilePosition, type Games, type Line, linesOf } from './reader.ts';

/** `year,id=[black,white,result,moves,…]` */
const GAME = /^"?([^,=[\]]*),[^=[\]]*=\[([^,]*),([^,]*),([^,]*),([^,\]]*)[,\]]/;
const RESULTS = new Map([
  ['+', 'B+'],
  ['-', 'W+'],
  ['=', 'Draw'],
]);

export function isBdt(head: string): boolean {
  return /^"?\w{0,9},\w{0,20}=\[[^,\n]{0,200},[^,\n]{0,200},[^,\n]?,[\da-f]*,/im.test(head);
}

/** RenjuBase's database, with a game on each line. */
export function* bdtGames(text: string, from: FilePosition): Games {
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

function readGame({ line, content }: Line, fields: RegExpExecArray | null): RawGame {
  const raw: RawGame = { ...newRawGame(), size: USUAL_SIZE, rule: 'renju' };
  if (!fields) return { ...raw, problem: { code: 'not-a-game', line, text: content } };
  const [, date, black, white, result = '', moves = ''] = fields;
  note(raw, { date, black, white, result: RESULTS.get(result.trim()) });
  // Columns and rows count from 1 at the bottom left.
  raw.moves = hexMoves(moves.trim(), line, (column, row) => [column - 1, USUAL_SIZE - row]);
  return raw;
}
