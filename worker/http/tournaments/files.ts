// What a tournament's downloads hold.
import { csvFormatRows } from 'd3-dsv';
import type { MatchRecord } from '../../../core/records/record.ts';
import { sum } from '../../../core/sum.ts';
import { DECIDED_BY } from '../../../core/tournament/columns.ts';
import type { Pairing, TournamentView } from '../../../core/tournament/view.ts';

export interface Game {
  readonly pairing: Pairing;
  readonly record: MatchRecord;
}

/** Spreadsheets need it to read names as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Where a cell that begins a formula would start. In much of Europe, a semicolon starts one too. */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function csv(rows: readonly (readonly unknown[])[], isFirstPart: boolean): string {
  const cells = rows.map((row) => row.map((cell) => `${cell ?? ''}`.replace(FORMULA_START, "'")));
  return `${isFirstPart ? BYTE_ORDER_MARK : ''}${csvFormatRows(cells)}${rows.length > 0 ? '\n' : ''}`;
}

export function standingsSheet({ format, standings, entrants }: TournamentView): string {
  const columns = DECIDED_BY[format];
  const rows = standings.map((row) => [
    row.rank,
    row.entrant,
    entrants[row.entrant]?.name,
    ...columns.map((column) => row[column]),
    Number(row.corrected ?? false),
  ]);
  return csv([['rank', 'entrant', 'name', ...columns, 'corrected'], ...rows], true);
}

export function throwsSheet(
  { entrants }: TournamentView,
  games: readonly Game[],
  isFirstPart: boolean,
): string {
  const throws = games.flatMap(({ pairing, record }) =>
    record.moves.flatMap(({ seat, dice }, ply) =>
      dice ? { pairing, record, entrant: pairing.entrants[seat] ?? -1, move: ply + 1, dice } : [],
    ),
  );
  const rows = throws.map(({ pairing, record, entrant, move, dice }) => [
    ...[pairing.round, record.id, record.match, move, entrant, entrants[entrant]?.name],
    ...[sum(dice), ...dice],
  ]);
  const dice = throws[0]?.dice.map((_, index) => `die${index + 1}`) ?? [];
  const headings = ['round', 'table', 'match', 'move', 'entrant', 'name', 'sum', ...dice];
  return csv(isFirstPart ? [headings, ...rows] : rows, isFirstPart);
}

/** Each record as its table gives it, with its place in the tournament. */
export function gameLines({ id, name }: TournamentView, games: readonly Game[]): string {
  return games
    .map(({ record, pairing: { round, entrants } }) => {
      return `${JSON.stringify({ ...record, tournament: { id, name, round, entrants } })}\n`;
    })
    .join('');
}
