import { USUAL_SIZE } from '../../grid.ts';
import { type Colour, colourAt } from '../../position.ts';
import { comment, MAX_MOVES, newRawGame, note, type RawGame } from '../record.ts';
import { type FilePosition, found, type Games, lineCounter } from './reader.ts';

export const CONTEST_START = /\{\s*\[\s*C([56])\s*\]/gi;
const FIRST_MOVE = /\]\s*(?:;|\}|$)/;
const MOVE = /^([BW])\s*\(\s*([a-z])\s*,\s*(\d+)\s*\)\s*(MARK\s*\[\s*[-+]?\d\s*\])?$/i;

/**
 * The notation of China's computer games contests, which are played with renju's fouls:
 * `{[C5][first][second][先手胜][time and place][event];B(H,8);W(I,9)}`.
 */
export function* contestGames(text: string, from: FilePosition): Games {
  const lineAt = lineCounter(text, from);
  const starts = new RegExp(CONTEST_START);
  starts.lastIndex = from.offset;
  for (let start = starts.exec(text); start;) {
    const place = { offset: start.index, line: lineAt(start.index) };
    const next = starts.exec(text);
    const game = text.slice(start.index + start[0].length - 1, next?.index);
    const raw: RawGame = { ...newRawGame(), size: USUAL_SIZE, rule: 'renju' };
    if (start[1] === '5') readGame(raw, game, place.line);
    else raw.problem = { code: 'connect6', line: place.line };
    yield found(place, raw);
    start = next;
  }
}

function readGame(raw: RawGame, game: string, firstLine: number): void {
  const lineAt = lineCounter(game, { offset: 0, line: firstLine });
  const headEnd = Math.max(game.search(FIRST_MOVE), 0);
  const [, black, white, outcome = '', date, event] = game
    .slice(0, headEnd + 1)
    .split(/\]\s*\[|\]$/, 6);
  note(raw, { black, white, date, event, result: resultOf(outcome) });

  const end = game.indexOf('}', headEnd);
  const body = game.slice(headEnd + 1, end < 0 ? game.lastIndexOf(';') + 1 : end);
  for (const { 0: piece, index } of body.matchAll(/[^;\s][^;]*/g)) {
    const text = piece.trim();
    const at = { line: lineAt(headEnd + 1 + index), text };
    const [, letter, column = '', row, mark = ''] = MOVE.exec(text) ?? [];
    const colour: Colour = letter?.toUpperCase() === 'B' ? 'black' : 'white';
    if (!letter || colour !== colourAt(raw.moves.length)) {
      const code = letter ? 'out-of-turn' : 'not-a-move';
      raw.problem = { code, ...at, move: raw.moves.length + 1 };
      return;
    }
    if (raw.moves.push({ move: column.toLowerCase() + row, ...at }) > MAX_MOVES) return;
    comment(raw, mark);
  }
  if (end < 0) raw.problem = { code: 'cut-short', line: lineAt(game.trimEnd().length) };
}

function resultOf(outcome: string): string | undefined {
  if (/先手[胜勝]/.test(outcome)) return 'B+';
  if (/[后後]手[胜勝]/.test(outcome)) return 'W+';
  return /[平和]/.test(outcome) ? 'Draw' : undefined;
}
