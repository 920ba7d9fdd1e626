import type { MatchRecord } from '../../../core/records/record.ts';

/** More names than this could pass a file system's limit. */
const NAMED_PLAYERS = 2;

const pad = (count: number): string => `${count}`.padStart(2, '0');

/** A name's words, if it has any, as any disk takes them. */
export function inFileName(name: string): string | undefined {
  return name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-');
}

/** "2027-01-09-gomoku-match-03-Ann-v-Bob", by the reader's calendar and safe on any disk. */
function fileStem({ startedAt, game, players }: MatchRecord, subject: string): string {
  const day = new Date(startedAt);
  const date = `${day.getFullYear()}-${pad(day.getMonth() + 1)}-${pad(day.getDate())}`;
  const names = players.map(({ name }) => inFileName(name)).filter(Boolean);
  const who =
    names.length > NAMED_PLAYERS ? `${names[0]}-and-${names.length - 1}-others` : names.join('-v-');
  return [date, game, subject, who].filter(Boolean).join('-');
}

export function recordName(record: MatchRecord): string {
  return `${fileStem(record, `match-${pad(record.match)}`)}.json`;
}

export function archiveName(first: MatchRecord, count: number): string {
  return `${fileStem(first, `${count}-matches`)}.zip`;
}
