import { USUAL_SIZE } from '../../grid.ts';
import {
  MAX_MOVES,
  newRawGame,
  note,
  oneLine,
  type RawGame,
  ruleNamedIn,
  type Writable,
} from '../record.ts';
import { readLink } from './link.ts';
import { type FilePosition, type Found, found, type Games, type Line, linesOf } from './reader.ts';

/** `[Black "Ada"]`, as in chess records. */
const TAG = /^\[(\w+)\s+"(.*)"\]$/;
const NOTE_TAG = /^(?:title|event|date|black|white|result)$/;
const LABEL = /^(black|white)\s*[:：=](.+)$/i;
const SIZE = /\bsize ?[:=]? ?(\d\d?)\b/;
/** `{a comment}`, or one from `# ` or `//` to the end of the line. */
const REMARK = /\{[^{}]*\}|(?:^|\s)(?:#\s|\/\/).*/g;
const LINK = /https?:\/\/\S+/i;
const DIMENSIONS = /(^|[^a-z\d])(\d\d?) ?[x×*] ?\2(?!\d)/;
const HEADING = /^[#=*\s-]{0,20}(?:(?:game|round|match) ?#?\d+(?![.\d]*[a-z]\d)|第.{1,5}局)/;
const OUTCOME =
  /\b(?:wins?|won|winner|resign\w*|draw|result)\b|(?:^|[^\w-])(?:1-0|0-1|1\/2-1\/2)(?![\w-])|[胜勝]|和[棋局]/;
/**
 * A pair of coordinates, with any minus sign lest that be lost, or a word. All else is punctuation,
 * as is a hyphen straight after either.
 */
const TOKEN = /([-−]?\d{1,2} ?, ?[-−]?\d{1,2}(?![\p{L}\p{N}])|[\p{L}\p{N}]+)[-−]?/gu;
/** A line with more is no legal game, so the rest need not be looked at. */
const MAX_TOKENS = 5 * MAX_MOVES;
/** Words that go with moves and add nothing: colours, and the choices of Swap2. */
const FILLER = /^(?:black|white|b|w|add|swap|moves?|[黑白][棋方]?|[第手])$/;
const PIECE = /pass|[a-z]\d{1,3}|\d+|[黑白第手]/g;

interface Token {
  readonly kind: 'move' | 'number' | 'word';
  readonly text: string;
}

/** Reads moves as people write them down, such as `h8i9`, `1. H8, I9` or a link that holds them. */
export function moveListGames(text: string): (from: FilePosition) => Games {
  let isListOfLinks = false;
  return function* (from) {
    // A link above written moves only names their source.
    isListOfLinks ||= yield* writtenGames(text, from);
    if (isListOfLinks) yield* linkedGames(text, from);
  };
}

/** Returns whether there were links and no written moves. */
function* writtenGames(text: string, from: FilePosition): Generator<Found | number, boolean> {
  let raw = newRawGame();
  let place = from;
  let hasLinks = false;
  for (const line of linesOf(text, from)) {
    const tag = TAG.exec(line.content);
    const plain = plainly(line);
    hasLinks ||= !tag && LINK.test(line.content);
    if ((tag || HEADING.test(plain)) && (raw.moves.length > 0 || raw.problem)) {
      yield found(place, raw);
      raw = newRawGame();
      place = line;
    }
    if (tag) readTag(raw, tag, line.line);
    else readLine(raw, plain, line);
    yield line.offset;
  }
  const isWritten = raw.moves.length > 0 || raw.setup.length > 0 || raw.problem;
  if (!isWritten && hasLinks && place.offset === 0) return true;
  if (isWritten || (raw.size && raw.rule)) yield found(place, raw);
  return false;
}

function* linkedGames(text: string, from: FilePosition): Games {
  let bare: Line | undefined;
  let any = false;
  for (const line of linesOf(text, from)) {
    const link = TAG.test(line.content) ? undefined : LINK.exec(line.content)?.[0];
    const raw = link && readLink(link, line.line);
    if (link && !raw) bare ??= line;
    any ||= Boolean(raw);
    yield raw ? found(line, raw) : line.offset;
  }
  if (bare && !any) yield found(bare, { ...newRawGame(), problem: { code: 'bare-link' } });
}

/** Reads lines that are known to be one game. */
export function readLines(lines: readonly Line[]): RawGame {
  const raw = newRawGame();
  for (const line of lines) {
    const tag = TAG.exec(line.content);
    if (tag) readTag(raw, tag, line.line);
    else readLine(raw, plainly(line), line);
  }
  return raw;
}

function plainly({ content }: Line): string {
  return content.replace(LINK, '').normalize('NFKC').toLowerCase();
}

function readTag(raw: RawGame, [, name = '', value = '']: RegExpExecArray, line: number): void {
  const key = name.toLowerCase();
  const rule = key.startsWith('rule') && ruleNamedIn(value);
  if (rule) raw.rule = rule;
  if (key === 'size') raw.size = Number.parseInt(value.normalize('NFKC'), 10);
  if (key === 'setup') {
    raw.setup = tokensOf(value.toLowerCase()).map(({ text }) => ({ move: text, line }));
  }
  if (NOTE_TAG.test(key)) note(raw, { [key]: value });
}

function readLine(raw: RawGame, plain: string, { content, line }: Line): void {
  if (raw.problem || raw.moves.length > MAX_MOVES) return;
  const bare = plain.replace(REMARK, ' ');
  const tokens = raw.moves.length > 0 ? tokensOf(bare) : skipTitle(raw, bare, plain, content);
  // In "h8 i9, Ada wins", what follows the last move is a closing remark.
  const end = OUTCOME.test(bare) ? tokens.findLastIndex(isMove) + 1 : tokens.length;
  for (const { kind, text } of tokens.slice(0, end)) {
    const move = raw.moves.length + 1;
    if (kind === 'move') {
      raw.moves.push({ move: text, line });
    } else if (kind === 'word' || ![move, Math.ceil(move / 2)].includes(Number(text))) {
      // Numbers count single moves or pairs. Any other may be a move that lost its letter.
      raw.problem = { code: kind === 'word' ? 'not-a-move' : 'misnumbered', line, move, text };
      return;
    }
  }
}

/** Notes what a line above the moves says about the game. Returns the moves, if they begin on it. */
function skipTitle(raw: RawGame, bare: string, plain: string, content: string): Token[] {
  const text = bare.replace(DIMENSIONS, '$1 ');
  const all = tokensOf(text);
  const colon = text.indexOf(':');
  const labelled = colon >= 0 && tokensOf(text.slice(0, colon)).some(isWord);
  const afterLabel = labelled ? tokensOf(text.slice(colon + 1)) : [];
  const listFollows = afterLabel.filter(isMove).length > 1 && !afterLabel.some(isWord);

  const [, label = '', value = ''] = LABEL.exec(content) ?? [];
  const size = DIMENSIONS.exec(plain)?.[2] ?? SIZE.exec(plain)?.[1];
  const rule = !label && ruleNamedIn(plain);
  if (size && !label) raw.size = Number(size);
  if (rule) raw.rule = rule;

  if (listFollows) return afterLabel;
  const isName = label && !all.some(isMove);
  if (!isName && !isTitle(all)) return all;
  if (label) raw.notes[label.toLowerCase() === 'black' ? 'black' : 'white'] = oneLine(value);
  else if (all.some(isWord)) raw.notes.title ??= oneLine(content);
  return [];
}

/** A title may hold something like a move ("Final, table B2"), but it is mostly real words. */
function isTitle(tokens: readonly Token[]): boolean {
  const moves = tokens.filter(isMove).length;
  const words = tokens.filter(isWord);
  const prose = words.filter(({ text }) => /\p{L}{3}|[^ -~]/u.test(text)).length;
  if (moves === 0) return words.length !== 1 || prose === 1;
  return tokens.find(({ kind }) => kind !== 'number')?.kind === 'move'
    ? prose > moves
    : prose >= moves;
}

function isMove({ kind }: Token): boolean {
  return kind === 'move';
}

function isWord({ kind }: Token): boolean {
  return kind === 'word';
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const [, run = ''] of text.matchAll(TOKEN)) {
    if (tokens.length > MAX_TOKENS) break;
    if (FILLER.test(run)) continue;
    if (run.includes(',')) tokens.push({ kind: 'move', text: run.replaceAll(' ', '') });
    else if (run.replace(PIECE, '')) tokens.push({ kind: 'word', text: run });
    else {
      for (const piece of run.slice(0, MAX_TOKENS).match(PIECE) ?? []) {
        if (/^\w/.test(piece))
          tokens.push({ kind: /^\d/.test(piece) ? 'number' : 'move', text: piece });
      }
    }
  }
  return tokens;
}

/** The moves on one line, under tags for whatever a reader could not assume. */
export function writeMoveList(game: Writable): string {
  const { size, rule, moves, given } = game;
  const plain = size === USUAL_SIZE && rule === 'freestyle' && moves.length > 0;
  const tags = Object.entries({
    Title: game.title,
    Event: game.event,
    Date: game.date,
    Black: game.black,
    White: game.white,
    Result: game.result,
    Size: !plain && String(size),
    Rule: !plain && rule,
    Setup: moves.slice(0, given).join(' '),
  }).flatMap(([name, value]) => (value ? [`[${name} "${oneLine(value, Infinity)}"]`] : []));
  return `${[...tags, moves.slice(given).join(' ')].join('\n')}\n`;
}
