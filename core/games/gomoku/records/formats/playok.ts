import { colourAt } from '../../position.ts';
import { type Draft, MAX_MOVES, newDraft, note } from '../record.ts';
import { type Found, found, type Games, type Line, linesOf, type Place } from './reader.ts';

const TAG = /\[(\w+)\s+"([^"]*)"\]/g;
const TURN = /^[a-z]\d\d?$/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;
/** The choices of Swap2, and the turn that the other player then lets go by. */
const STONELESS = /^(?:white|black|--)$/;

export function isPlayOk(head: string): boolean {
  return /\[GameType\s+"61,|\d\.\s*(?:--\s|[a-z]\d\d?\s+--\s)/i.test(head);
}

interface Game {
  readonly place: Place;
  readonly draft: Draft;
  readonly tags: Map<string, string>;
  /** The seats take turns, whether a turn places a stone or not. */
  turns: number;
  /** Whether the first seat, which the tags call Black, ended up with White. */
  swapped: boolean;
}

/** PlayOK's text: tags as in chess, then turns numbered in pairs. */
export function* playOkGames(text: string, from: Place): Games {
  let game: Game | undefined;
  for (const line of linesOf(text, from)) {
    const tags = line.content.startsWith('[') ? [...line.content.matchAll(TAG)] : [];
    const plain = line.content.replace(TAG, '').normalize('NFKC').toLowerCase();
    const begins = tags.length > 0 || /^1\s*\./.test(plain);
    const isOver = game && (game.turns > 0 || game.draft.problem);
    if (
      game &&
      (isOver ? begins : tags.some(([, name = '']) => game?.tags.has(name.toLowerCase())))
    ) {
      yield finish(game);
      game = undefined;
    }
    if (begins)
      game ??= { place: line, draft: newDraft(), tags: new Map(), turns: 0, swapped: false };
    for (const [, name = '', value = ''] of tags) game?.tags.set(name.toLowerCase(), value);
    if (game) readTurns(game, plain, line);
    yield line.offset;
  }
  if (game) yield finish(game);
}

function readTurns(game: Game, plain: string, { line }: Line): void {
  const { draft } = game;
  for (const [text] of plain.matchAll(/[^\s.]+/g)) {
    if (draft.problem || draft.moves.length > MAX_MOVES) return;
    const seat = game.turns % 2;
    if (TURN.test(text)) {
      game.swapped = colourAt(draft.moves.length) !== colourAt(seat);
      draft.moves.push({ move: text, line });
      game.turns++;
    } else if (STONELESS.test(text)) {
      draft.notes.openingStones = draft.moves.length;
      if (text !== '--') game.swapped = text !== colourAt(seat);
      game.turns++;
    } else if (RESULT.test(text)) {
      game.tags.set('result', text);
    } else if (Number(text) !== game.turns / 2 + 1) {
      const code = /^\d+$/.test(text) ? 'misnumbered' : 'not-a-move';
      draft.problem = { code, line, move: draft.moves.length + 1, text };
    }
  }
}

function finish({ place, draft, tags, swapped }: Game): Found {
  const known = (name: string): string | undefined => tags.get(name)?.replace(/^[?.-]+$/, '');
  const [first, second] = swapped ? ['W+', 'B+'] : ['B+', 'W+'];
  const results = new Map([
    ['1-0', first],
    ['0-1', second],
    ['1/2-1/2', 'Draw'],
  ]);
  note(draft, {
    black: known(swapped ? 'white' : 'black'),
    white: known(swapped ? 'black' : 'white'),
    event: known('event'),
    date: known('date'),
    result: results.get(known('result') ?? ''),
  });
  const size = known('gametype')?.split(',')[1];
  return found(place, { ...draft, rule: 'standard', ...(size && { size: Number(size) }) });
}
