import { type Handler, Parser } from 'htmlparser2';
import { USUAL_SIZE } from '../../grid.ts';
import type { Rule } from '../../position.ts';
import {
  comment,
  MAX_MOVES,
  newRawGame,
  note,
  oneLine,
  type RawGame,
  RENJU_OPENING_STONES,
} from '../record.ts';
import { type FilePosition, type Found, type Games, lineCounter } from './reader.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** What the games refer to, by id. */
interface Tables {
  readonly players: Map<string | undefined, string>;
  readonly rules: Map<string | undefined, Rule | undefined>;
  readonly tournaments: Map<string | undefined, Attributes>;
}

interface Element {
  readonly place: FilePosition;
  readonly attributes: Attributes;
  readonly texts: { move: string; info: string };
}

const CHUNK_LENGTH = 2 ** 14;
/** Tournament Gomoku is won by exactly five. */
const CATEGORIES = new Map<unknown, Rule>([
  ['1', 'renju'],
  ['2', 'standard'],
]);
/** Pro, Swap and Swap2 all govern at least so many. */
const GOMOKU_OPENING_STONES = 3;
const RESULTS = new Map<unknown, string>([
  [1, 'B+'],
  [0, 'W+'],
  [0.5, 'Draw'],
]);

/** Reads renju.net's `.rif` database, which is XML. */
export function renjuNetGames(text: string): (from: FilePosition) => Games {
  let tables: Tables | undefined;
  return function* (from) {
    tables ??= yield* readTables(text);
    yield* readGames(text, from, tables);
  };
}

function parserFor(handler: Partial<Handler>): Parser {
  return new Parser(handler, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
}

function* readTables(text: string): Generator<number, Tables> {
  const tables: Tables = { players: new Map(), rules: new Map(), tournaments: new Map() };
  let isAtGames = false;
  const parser = parserFor({
    onopentag(tag, attributes: Attributes) {
      const { id, name = '', surname = '', category } = attributes;
      if (tag === 'player') tables.players.set(id, oneLine(`${name} ${surname}`));
      if (tag === 'rule') tables.rules.set(id, CATEGORIES.get(category));
      if (tag === 'tournament') tables.tournaments.set(id, attributes);
      isAtGames ||= tag === 'game';
    },
  });
  // The tables come before the games, unless something has sorted the file.
  const isComplete = (): boolean => isAtGames && tables.players.size > 0 && tables.rules.size > 0;
  for (let offset = 0; offset < text.length && !isComplete(); offset += CHUNK_LENGTH) {
    parser.write(text.slice(offset, offset + CHUNK_LENGTH));
    yield 0;
  }
  return tables;
}

function* readGames(text: string, from: FilePosition, tables: Tables): Games {
  const lineAt = lineCounter(text, from);
  const closed: Element[] = [];
  let game = undefined as Element | undefined;
  let child: keyof Element['texts'] | undefined;
  const parser = parserFor({
    onopentag(tag, attributes) {
      child = tag === 'move' || tag === 'info' ? tag : undefined;
      if (tag !== 'game') return;
      // A game that lacks its closing tag ends where the next begins.
      if (game) closed.push(game);
      const offset = from.offset + parser.startIndex;
      game = { place: { offset, line: lineAt(offset) }, attributes, texts: { move: '', info: '' } };
    },
    ontext(piece) {
      if (game && child) game.texts[child] += piece;
    },
    onclosetag(tag) {
      child = undefined;
      if (tag !== 'game' || !game) return;
      closed.push(game);
      game = undefined;
    },
  });
  for (let offset = from.offset; offset < text.length; offset += CHUNK_LENGTH) {
    parser.write(text.slice(offset, offset + CHUNK_LENGTH));
    for (const element of closed.splice(0)) yield gameOf(element, tables);
    yield offset;
  }
  if (!game && /<\/database\s*>/i.test(text.slice(-CHUNK_LENGTH))) return;

  const end = { offset: text.length, line: lineAt(text.trimEnd().length) };
  const last = game ?? { place: end, attributes: {}, texts: { move: '', info: '' } };
  // What is left of `h12` would pass for `h1`.
  if (child === 'move')
    last.texts.move = last.texts.move.slice(0, last.texts.move.lastIndexOf(' ') + 1);
  const cut = gameOf(last, tables);
  const problem = { code: 'cut-short', line: end.line } as const;
  yield { ...cut, read: (assumed) => ({ ...cut.read(assumed), problem }) };
}

function gameOf({ place, attributes, texts }: Element, tables: Tables): Found {
  const black = tables.players.get(attributes.black) || undefined;
  const white = tables.players.get(attributes.white) || undefined;
  const points = (list = ''): string[] =>
    list
      .toLowerCase()
      .split(/[\s,]+/, MAX_MOVES)
      .filter(Boolean);

  function read(): RawGame {
    const raw: RawGame = { ...newRawGame(), size: USUAL_SIZE };
    const rule = tables.rules.get(attributes.rule);
    const { name: event, start, year } = tables.tournaments.get(attributes.tournament) ?? {};
    const result = RESULTS.get(Number.parseFloat(attributes.bresult?.replace(',', '.') ?? ''));
    if (rule) raw.rule = rule;
    raw.notes.openingStones = rule === 'renju' ? RENJU_OPENING_STONES : GOMOKU_OPENING_STONES;
    note(raw, { black, white, event, date: start || year, result });
    comment(raw, texts.info);
    raw.notes.offers = points(attributes.alt);
    raw.moves = points(texts.move).map((move) => ({ move, line: place.line }));
    return raw;
  }
  return { place, black, white, read };
}
