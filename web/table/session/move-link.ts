// A link to a position is `?match=N&move=M`. It means the first move M that was ever played, or
// with `&line=K`, the one played after K takebacks had each removed a move M.
import type { MatchRecord, Takeback } from '../../../core/records/record.ts';

export interface LinkedMove {
  readonly match: number | undefined;
  readonly ply: number | undefined;
  readonly line: number;
}

const removes =
  (ply: number) =>
  ({ from, to }: Takeback): boolean =>
    to < ply && ply <= from;

export function moveQuery({ match, takebacks }: MatchRecord, ply: number): string {
  const line = takebacks.filter(removes(ply)).length;
  return `?match=${match}&move=${ply}${line > 0 ? `&line=${line}` : ''}`;
}

export function parseMoveQuery(search: string): LinkedMove {
  const query = new URLSearchParams(search);
  // Chat apps often take the punctuation after a link to be part of it.
  const [match, ply, line = 0] = ['match', 'move', 'line'].map((name) => {
    const digits = /^\d{1,9}/.exec(query.get(name) ?? '');
    return digits ? Number(digits[0]) : undefined;
  });
  return { match, ply, line };
}

/** How many of the moves that led to a linked position still stand. */
export function standingMoves(takebacks: readonly Takeback[], ply: number, line: number): number {
  const removal = takebacks.filter(removes(ply))[line];
  const since = removal ? takebacks.slice(takebacks.indexOf(removal)) : [];
  return Math.min(ply, ...since.map(({ to }) => to));
}
