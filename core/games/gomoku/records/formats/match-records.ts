import * as v from 'valibot';
import { recordTexts } from '../../../../records/json-lines.ts';
import type { MatchRecord } from '../../../../records/record.ts';
import { RecordSchema } from '../../../../records/schema.ts';
import { setupFault } from '../../../../records/setup.ts';
import { verifyRecord } from '../../../../records/verify.ts';
import { GomokuOptions } from '../../options.ts';
import { gomokuRules } from '../../rules.ts';
import { writableOf } from '../from-match.ts';
import type { Problem } from '../problems.ts';
import { newRawGame, note, printableLines, type RawGame } from '../record.ts';
import { type FilePosition, found, type Games } from './reader.ts';

/** What a tournament's file adds to each record. */
const Occasion = v.object({ tournament: v.object({ name: v.string(), round: v.number() }) });

/** Our own JSON: a table's record, or all the games of a tournament. */
export function* matchRecordGames(text: string, from: FilePosition): Games {
  for (const { json, ...place } of recordTexts(text)) {
    if (place.offset < from.offset) continue;
    const raw = readMatch(json);
    const isRead = typeof raw !== 'string';
    yield found(
      place,
      isRead ? raw : { ...newRawGame(), problem: { code: raw, line: place.line } },
    );
  }
}

function readMatch(json: string): RawGame | Problem['code'] {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json).output;
  const read = v.safeParse(RecordSchema, parsed);
  if (!read.success) return 'match-record';
  if (read.output.game !== 'gomoku') return 'other-game';
  const options = v.safeParse(GomokuOptions, read.output.options);
  if (!options.success) return 'match-record';
  const record = { ...read.output, options: options.output };
  // A replay trusts its moves, so they are judged first.
  const game = { options: GomokuOptions, rules: gomokuRules, bots: {} };
  if (setupFault(game, record) || verifyRecord(game, record).fault) return 'match-record';

  const { size, rule, moves, given, black, white, result, comments, ...opening } = writableOf(
    record as MatchRecord<GomokuOptions>,
  );
  const entries = moves.map((move) => ({ move }));
  const texts = Object.entries(comments ?? {}).map(([at, text]) => [at, printableLines(text)]);
  const raw: RawGame = {
    size,
    rule,
    setup: entries.slice(0, given),
    moves: entries.slice(given),
    notes: { ...opening, comments: Object.fromEntries(texts) },
  };
  const event =
    v.is(Occasion, parsed) && `${parsed.tournament.name}, round ${parsed.tournament.round}`;
  note(raw, { black, white, result, event: event || undefined });
  return raw;
}
