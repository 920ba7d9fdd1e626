import { xOf, yOf } from '../grid.ts';
import { cellNamed, PASS } from '../points.ts';
import { type Draft, linesOf, newDraft, oneLine, ruleNamedIn, type Writable } from './record.ts';

const TITLE = /^"?piskvor\w{0,9}[ ,;\t]{1,9}(\d{1,9}) ?[x×] ?(\d{1,9})/i;
/** The column, the row and the thinking time, perhaps after a move number. */
const MOVE =
  /^(?:\d{1,3}[.):]\s*)?"?(\d+)"?\s*[,;\t]\s*"?(\d+)"?(\s*[,;\t]\s*"?-?\d[\d\s,;."-]*)?$/;
const BROKEN_MOVE = /^-?\d*\s*[,;]|^\d+$|,\s*\d+\s*,\s*\d+$/;
/** The winning engine's number, which is not a colour, and the name of the tournament group. */
const VERDICT = /^\d\s*[,;\t]\s*\p{L}{2}/u;
const END_OF_NAMES = /^-1[\s,;]*$/;
const EMPTY_ROW = /^[\s,;]*$/;

/** A PSQ file has its title or, where only the moves were copied, begins with `x,y,ms` lines. */
export function isPsq(text: string): boolean {
  if (/^[ \t]{0,80}"?piskvor\w{0,9}[ ,;\t]{1,9}\d{1,9} ?[x×]/im.test(text)) return true;
  return /^\s*\d+,\d+,\d+[ \t]*(?:[\r\n]|$)/.test(text);
}

export function* readPsq(text: string): Generator<Draft> {
  let lines: [number, string][] = [];
  let titled = false;
  for (const line of linesOf(text)) {
    if (TITLE.test(line[1].normalize('NFKC'))) {
      if (titled) yield readGame(lines);
      titled = true;
      lines = [];
    }
    lines.push(line);
  }
  yield readGame(lines);
}

function readGame(lines: readonly [number, string][]): Draft {
  const draft = newDraft();
  const words: [number, string][] = [];
  let timed = false;
  let closed = false;
  for (const [line, content] of lines) {
    const plain = content.normalize('NFKC');
    const title = TITLE.exec(plain);
    const point = MOVE.exec(plain);
    const move = draft.moves.length + 1;
    if (title) {
      draft.size = title[1] === title[2] ? Number(title[1]) : 0;
    } else if (VERDICT.test(plain)) {
      const rule = ruleNamedIn(plain);
      if (rule) draft.rule = rule;
      words.push([line, '']);
    } else if (closed || END_OF_NAMES.test(plain)) {
      closed = true;
    } else if (point && words.length === 0 && (point[3] || !timed)) {
      timed = Boolean(point[3]);
      draft.moves.push({ move: `${point[1]},${point[2]}`, line });
    } else if (EMPTY_ROW.test(plain)) {
      // A spreadsheet's blank line.
    } else if (point || BROKEN_MOVE.test(plain)) {
      // Words with moves after them were no names.
      const [badLine, text] = point && words[0] ? words[0] : [line, content];
      draft.problem = { code: 'not-a-move', line: badLine, move, text };
      return draft;
    } else {
      words.push([line, content]);
    }
  }
  const [black, white] = words.map(([, name]) =>
    oneLine(name.replace(/^"(.*)"[,;]?$|[,;]{1,9}$/, '$1')),
  );
  draft.notes = { ...(black && { black }), ...(white && { white }) };
  return draft;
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
    `Piskvorky ${size}x${size}, 11:11, 0`,
    ...cells.map((cell) => `${xOf(cell) + 1},${yOf(cell) + 1},0`),
    ...(black || white ? [black, white].map(nameLine) : []),
    '-1',
    `0,${rule}`,
    '',
  ].join('\r\n');
}

/** Quotes a name that could be taken for another kind of line. */
function nameLine(name: string): string {
  const text = oneLine(name);
  return /^(?!piskvor)\p{L}[^,]*$/iu.test(text.normalize('NFKC')) ? text : `" ${text} "`;
}
