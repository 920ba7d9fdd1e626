import { colourAt } from '../../position.ts';
import { MAX_MOVES, newRawGame, note, type RawGame } from '../record.ts';
import { type FilePosition, type Found, found, type Games, type Line, linesOf } from './reader.ts';

const TAG = /\[(\w+)\s+"([^"]*)"\]/g;
const TURN = /^[a-z]\d\d?$/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;
/** The choices of Swap2, and the turn that the other player then lets go by. */
const STONELESS = /^(?:white|black|--)$/;

export function isPlayOk(head: string): boolean {
  return /\[GameType\s+"61,|\d\.\s*(?:--\s|[a-z]\d\d?\s+--\s)/i.test(head);
}

interface Game {
  readonly place: FilePosition;
  readonly raw: RawGame;
  readonly tags: Map<string, string>;
  /** The seats take turns, whether a turn places a stone or not. */
  turns: number;
  /** Whether the first seat, which the tags call Black, ended up with White. */
  swapped: boolean;
}

/** PlayOK's text: tags as in chess, then turns numbered in pairs. */
export function* playOkGames(text: string, from: FilePosition): Games {
  let game: Game | undefined;
  for (const line of linesOf(text, from)) {
    const tags = line.content.startsWith('[') ? [...line.content.matchAll(TAG)] : [];
    const plain = line.content.replace(TAG, '').normalize('NFKC').toLowerCase();
    const begins = tags.length > 0 || /^1\s*\./.test(plain);
    const isOver = game && (game.turns > 0 || game.raw.problem);
    if (
      game &&
      (isOver ? begins : tags.some(([, name = '']) => game?.tags.has(name.toLowerCase())))
    ) {
      yield finish(game);
      game = undefined;
    }
    if (begins)
      game ??= { place: line, raw: newRawGame(), tags: new Map(), turns: 0, swapped: false };
    for (const [, name = '', value = ''] of tags) game?.tags.set(name.toLowerCase(), value);
    if (game) readTurns(game, plain, line);
    yield line.offset;
  }
  if (game) yield finish(game);
}

function readTurns(game: Game, plain: string, { line }: Line): void {
  const { raw } = game;
  for (const [text] of plain.matchAll(/[^\s.]+/g)) {
    if (raw.problem || raw.moves.length > MAX_MOVES) return;
    const seat = game.turns % 2;
    if (TURN.test(text)) {
      game.swapped = colourAt(raw.moves.length) !== colourAt(seat);
      raw.moves.push({ move: text, line });
      game.turns++;
    } else if (STONELESS.test(text)) {
      raw.notes.openingStones = raw.moves.length;
      if (text !== '--') game.swapped = text !== colourAt(seat);
      game.turns++;
    } else if (RESULT.test(text)) {
      game.tags.set('result', text);
    } else if (Number(text) !== game.turns / 2 + 1) {
      const code = /^\d+$/.test(text) ? 'misnumbered' : 'not-a-move';
      raw.problem = { code, line, move: raw.moves.length + 1, text };
    }
  }
}

function finish({ place, raw, tags, swapped }: Game): Found {
  const known = (name: string): string | undefined => tags.get(name)?.replace(/^[?.-]+$/, '');
  const [first, second] = swapped ? ['W+', 'B+'] : ['B+', 'W+'];
  const results = new Map([
    ['1-0', first],
    ['0-1', second],
    ['1/2-1/2', 'Draw'],
  ]);
  note(raw, {
    black: known(swapped ? 'white' : 'black'),
    white: known(swapped ? 'black' : 'white'),
    event: known('event'),
    date: known('date'),
    result: results.get(known('result') ?? ''),
  });
  const size = known('gametype')?.split(',')[1];
  return found(place, { ...raw, rule: 'standard', ...(size && { size: Number(size) }) });
}
