import { xOf, yOf } from '../../grid.ts';
import { cellNamed, PASS } from '../../points.ts';
import {
  MAX_MOVES,
  newRawGame,
  oneLine,
  type RawGame,
  ruleNamedIn,
  type Writable,
} from '../record.ts';
import {
  type FilePosition,
  type Found,
  found,
  type Games,
  type Line,
  linesOf,
  START,
} from './reader.ts';

const TITLE = /^"?piskvor\w{0,9}[ ,;\t]{1,9}(\d{1,9}) ?[x×] ?(\d{1,9})/i;
/** The column, the row and the thinking time, perhaps after a move number. */
const MOVE =
  /^(?:\d{1,3}[.):]\s*)?"?(\d+)"?\s*[,;\t]\s*"?(\d+)"?(\s*[,;\t]\s*"?-?\d[\d\s,;."-]*)?$/;
const BROKEN_MOVE = /^-?\d*\s*[,;]|^\d+$|,\s*\d+\s*,\s*\d+$/;
/** An error code, or the winning engine's number, which is no colour, with the tournament group. */
const RESULT = /^(?:-1|[0-3])(?:[\s,;]*$|\s*[,;\t]\s*\p{L}{2})/u;
/** Piskvork takes any other first two lines after the moves for the paths of engines to run. */
const HUMANS = ['homo-1', 'homo-2'];
const HUMAN = /^"?homo-[12]\W*$/i;
const EMPTY_ROW = /^[\s,;，；]*$/;

/** A PSQ file has its title or, where only the moves were copied, begins with `x,y,ms` lines. */
export function isPsq(text: string): boolean {
  if (/^[ \t]{0,80}"?piskvor\w{0,9}[ ,;\t]{1,9}\d{1,9} ?[x×]/im.test(text)) return true;
  return /^\s*\d+,\d+,\d+[ \t]*(?:[\r\n]|$)/.test(text);
}

export function* psqGames(text: string, from: FilePosition): Games {
  let lines: Line[] = [];
  let titled = false;
  for (const line of linesOf(text, from)) {
    if (TITLE.test(plainly(line.content))) {
      if (titled) yield gameOf(lines);
      titled = true;
      lines = [];
    }
    if (lines.length <= MAX_MOVES && !EMPTY_ROW.test(line.content)) lines.push(line);
    yield line.offset;
  }
  yield gameOf(lines);
}

function gameOf(lines: readonly Line[]): Found {
  return found(lines[0] ?? START, readGame(lines));
}

/** Long runs of tabs would make the patterns above take quadratic time. */
function plainly(line: string): string {
  return line.normalize('NFKC').replace(/\s{2,}/g, '\t');
}

function readGame(lines: readonly Line[]): RawGame {
  const raw = newRawGame();
  const trailer: Line[] = [];
  let timed = false;
  for (const row of lines) {
    const { line, content } = row;
    const plain = plainly(content);
    const title = TITLE.exec(plain);
    const point = MOVE.exec(plain);
    // Among timed moves, a line without a time was cut short.
    const isMove = point && (point[3] || !timed);
    if (title) {
      raw.size = title[1] === title[2] ? Number(title[1]) : 0;
    } else if (isMove && trailer.length === 0) {
      timed = Boolean(point[3]);
      raw.moves.push({ move: `${point[1]},${point[2]}`, line });
    } else if (isMove || (trailer.length === 0 && BROKEN_MOVE.test(plain) && !RESULT.test(plain))) {
      // A line with moves after it was no name.
      const { line: first, content: text } = trailer[0] ?? row;
      raw.problem = { code: 'not-a-move', line: first, move: raw.moves.length + 1, text };
      return raw;
    } else {
      trailer.push(row);
    }
  }
  return { ...raw, ...readTrailer(trailer.map(({ content }) => content)) };
}

/** The lines after the moves: the players' names, then results that differ from year to year. */
function readTrailer(trailer: readonly string[]): Pick<RawGame, 'notes' | 'rule'> {
  const isHuman = (line = ''): boolean => HUMAN.test(plainly(line));
  const lines = isHuman(trailer[0]) && isHuman(trailer[1]) ? trailer.slice(2) : trailer;
  const firstResult = lines.findIndex((line) => RESULT.test(plainly(line)));
  const names = lines.slice(0, firstResult < 0 ? 2 : Math.min(firstResult, 2));
  const [black, white] = names.map((name) =>
    isHuman(name) ? '' : oneLine(name.replace(/^"(.*)"[,;]?$|[,;]{1,9}$/, '$1')),
  );
  const rule = ruleNamedIn(lines.slice(names.length).join('\n'));
  return { notes: { ...(black && { black }), ...(white && { white }) }, ...(rule && { rule }) };
}

/** What keeps a game from being written as PSQ, which knows only played stones. */
export function psqObstacle({ moves, given }: Writable): 'setup' | 'pass' | null {
  if (given > 0) return 'setup';
  return moves.includes(PASS) ? 'pass' : null;
}

export function writePsq(game: Writable): string {
  const { size, rule, moves, black = '', white = '' } = game;
  if (psqObstacle(game)) throw new Error('PSQ cannot hold passes or set-up stones.');
  const cells = moves.map((move) => cellNamed(move, size));
  return [
    `Piskvorky ${size}x${size}, 0:0, 0`,
    ...cells.map((cell) => `${xOf(cell) + 1},${yOf(cell) + 1},0`),
    ...HUMANS,
    ...(black || white ? [black, white].map(nameLine) : []),
    '-1',
    `0,${rule}`,
    '',
  ].join('\r\n');
}

/** Quotes a name that could be taken for another kind of line. */
function nameLine(name: string): string {
  const text = oneLine(name);
  return /^(?!piskvor|homo-)\p{L}[^,]*$/iu.test(text.normalize('NFKC')) ? text : `" ${text} "`;
}
