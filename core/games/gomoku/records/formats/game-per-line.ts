import { judge } from '../judge.ts';
import type { RawGame } from '../record.ts';
import { readLines } from './move-list.ts';
import { type FilePosition, type Games, type Line, linesOf } from './reader.ts';

/** Three moves or more and nothing else, perhaps after the winner. */
const GAME = /^"?(?:(black|white|draw|unknown)[\s,;]+)?((?:[a-z]\d\d?[\s,;]*){3,1000})"?$/i;
const RESULTS: Readonly<Record<string, string>> = { black: 'B+', white: 'W+', draw: 'Draw' };
const LINES_TO_JUDGE_BY = 50;

function gameIn({ content }: Line): RegExpExecArray | null {
  return GAME.exec(content.normalize('NFKC').toLowerCase());
}

/**
 * A line break does not end a game in a move list. But lines that name a winner, begin alike, share
 * several points or go on after a five cannot be one game with a slip in it.
 */
export function hasGamePerLine(head: string): boolean {
  const games: { line: Line; winner: string | undefined; points: string[] }[] = [];
  for (const line of linesOf(head)) {
    const [, winner, moves] = gameIn(line) ?? [];
    if (moves) games.push({ line, winner, points: moves.match(/[a-z]\d+/g) ?? [] });
    else if (games.length > 0) break;
    if (games.length === LINES_TO_JUDGE_BY) break;
  }
  const [first, second] = games;
  if (!first) return false;
  if (first.winner === 'unknown' || first.winner === 'draw') return true;
  if (!second) return false;
  const points = games.flatMap((game) => [...new Set(game.points)]);
  return (
    games.every(({ winner }) => winner) ||
    first.points[0] === second.points[0] ||
    points.length - new Set(points).size >= 3 ||
    judge(readLines([first.line]), { rule: 'standard' }).winner !== null
  );
}

/** What stands above the first game may give the size and the rule of all. */
export function gamesByLine(text: string): (from: FilePosition) => Games {
  const above: Line[] = [];
  for (const line of linesOf(text)) {
    if (gameIn(line)) break;
    above.push(line);
  }
  const { size, rule } = readLines(above);
  const titleEnd = above.at(-1)?.offset ?? -1;

  function read(line: Line): RawGame {
    const [label = '', winner = ''] =
      /^"?(black|white|draw|unknown)\b/i.exec(line.content.normalize('NFKC')) ?? [];
    const raw = readLines([{ ...line, content: line.content.slice(label.length) }]);
    const result = RESULTS[winner.toLowerCase()];
    if (result) raw.notes.result = result;
    if (raw.moves.length === 0 && !label) {
      raw.problem ??= { code: 'not-a-game', line: line.line, text: line.content };
    }
    return { ...(size && { size }), ...(rule && { rule }), ...raw };
  }

  return function* (from) {
    for (const line of linesOf(text, from)) {
      const isGame = line.offset > titleEnd && /[\p{L}\p{N}]/u.test(line.content);
      yield isGame ? { place: line, read: () => read(line) } : line.offset;
    }
  };
}
