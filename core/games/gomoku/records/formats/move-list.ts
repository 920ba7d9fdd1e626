import { USUAL_SIZE } from '../../grid.ts';
import { type Draft, linesOf, newDraft, oneLine, ruleNamedIn, type Writable } from '../record.ts';
import { readLink } from './link.ts';

/** `[Black "Ada"]`, as in chess records. */
const TAG = /^\[(\w+)\s+"(.*)"\]$/;
const LABEL = /^(black|white)\s*[:：=](.+)$/i;
const SIZE = /\bsize ?[:=]? ?(\d\d?)\b/;
/** `{a comment}`, or one from `# ` or `//` to the end of the line. */
const REMARK = /\{[^{}]*\}|(?:^|\s)(?:#\s|\/\/).*/g;
const LINK = /https?:\/\/\S+/i;
const DIMENSIONS = /(?<![a-z\d])(\d\d?) ?[x×*] ?\1(?!\d)/;
const HEADING = /^[#=*\s-]{0,20}(?:(?:game|round|match) ?#?\d+(?![.\d]*[a-z]\d)|第.{1,5}局)/;
const OUTCOME =
  /\b(?:wins?|won|winner|resign\w*|draw|result)\b|(?<![\w-])(?:1-0|0-1|1\/2-1\/2)(?![\w-])|[胜勝]|和[棋局]/;
/** A pair of coordinates, or a word. All else is punctuation. */
const TOKEN = /\d{1,2} ?, ?\d{1,2}(?![\p{L}\p{N}])|[\p{L}\p{N}]+/gu;
/** Words that go with moves and add nothing: colours, and the choices of Swap2. */
const FILLER = /^(?:black|white|b|w|add|swap|moves?|[黑白][棋方]?|[第手])$/;
const PIECE = /pass|[a-z]\d{1,3}|\d+|[黑白第手]/g;

interface Token {
  readonly kind: 'move' | 'number' | 'word';
  readonly text: string;
}

/** Reads moves as people write them down, such as `h8i9`, `1. H8, I9` or a link that holds them. */
export function* readMoveList(text: string): Generator<Draft> {
  let draft = newDraft();
  let found = false;
  const links: Draft[] = [];
  for (const [line, content] of linesOf(text)) {
    const tag = TAG.exec(content);
    const link = tag ? undefined : LINK.exec(content)?.[0];
    const linked = link && readLink(link, line);
    if (linked) links.push(linked);
    const plain = content.replace(LINK, '').normalize('NFKC').toLowerCase();

    if ((tag || HEADING.test(plain)) && (draft.moves.length > 0 || draft.problem)) {
      yield draft;
      found = true;
      draft = newDraft();
    }
    if (tag) readTag(draft, tag, line);
    else if (!draft.problem) readLine(draft, plain, content, line);
  }
  // A link above written moves only names their source.
  if (draft.moves.length > 0 || draft.setup.length > 0 || draft.problem) yield draft;
  else if (links.length > 0 && !found) yield* links;
  else if (draft.size && draft.rule) yield draft;
}

function readTag(draft: Draft, [, name = '', value = '']: RegExpExecArray, line: number): void {
  const key = name.toLowerCase();
  const rule = key.startsWith('rule') && ruleNamedIn(value);
  if (rule) draft.rule = rule;
  if (key === 'size') draft.size = Number.parseInt(value.normalize('NFKC'), 10);
  if (key === 'setup') {
    draft.setup = tokensOf(value.toLowerCase()).map(({ text }) => ({ move: text, line }));
  }
  if (key === 'black' || key === 'white' || key === 'title' || key === 'result') {
    if (oneLine(value)) draft.notes[key] = oneLine(value);
  }
}

function readLine(draft: Draft, plain: string, content: string, line: number): void {
  const bare = plain.replace(REMARK, ' ');
  const tokens = draft.moves.length > 0 ? tokensOf(bare) : skipTitle(draft, bare, plain, content);
  // In "h8 i9, Ada wins", what follows the last move is a closing remark.
  const end = OUTCOME.test(bare) ? tokens.findLastIndex(isMove) + 1 : tokens.length;
  for (const { kind, text } of tokens.slice(0, end)) {
    const move = draft.moves.length + 1;
    if (kind === 'move') {
      draft.moves.push({ move: text, line });
    } else if (kind === 'word' || ![move, Math.ceil(move / 2)].includes(Number(text))) {
      // Numbers count single moves or pairs. Any other may be a move that lost its letter.
      draft.problem = { code: kind === 'word' ? 'not-a-move' : 'misnumbered', line, move, text };
      return;
    }
  }
}

/** Notes what a line above the moves says about the game. Returns the moves, if they begin on it. */
function skipTitle(draft: Draft, bare: string, plain: string, content: string): Token[] {
  const text = bare.replace(DIMENSIONS, ' ');
  const all = tokensOf(text);
  const colon = text.indexOf(':');
  const labelled = colon >= 0 && tokensOf(text.slice(0, colon)).some(isWord);
  const afterLabel = labelled ? tokensOf(text.slice(colon + 1)) : [];
  const listFollows = afterLabel.filter(isMove).length > 1 && !afterLabel.some(isWord);

  const [, label = '', value = ''] = LABEL.exec(content) ?? [];
  const size = DIMENSIONS.exec(plain)?.[1] ?? SIZE.exec(plain)?.[1];
  const rule = !label && ruleNamedIn(plain);
  if (size && !label) draft.size = Number(size);
  if (rule) draft.rule = rule;

  if (listFollows) return afterLabel;
  const isName = label && !all.some(isMove);
  if (!isName && !isTitle(all)) return all;
  if (label) draft.notes[label.toLowerCase() === 'black' ? 'black' : 'white'] = oneLine(value);
  else if (all.some(isWord)) draft.notes.title ??= oneLine(content);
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
  for (const run of text.match(TOKEN) ?? []) {
    if (FILLER.test(run)) continue;
    if (run.includes(',')) tokens.push({ kind: 'move', text: run.replaceAll(' ', '') });
    else if (run.replace(PIECE, '')) tokens.push({ kind: 'word', text: run });
    else {
      for (const piece of run.match(PIECE) ?? []) {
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
    Black: game.black,
    White: game.white,
    Result: game.result,
    Size: !plain && String(size),
    Rule: !plain && rule,
    Setup: moves.slice(0, given).join(' '),
  }).flatMap(([name, value]) => (value ? [`[${name} "${oneLine(value, Infinity)}"]`] : []));
  return `${[...tags, moves.slice(given).join(' ')].join('\n')}\n`;
}
