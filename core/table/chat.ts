import type { Seat } from '../game.ts';

export interface ChatLine {
  readonly person: string;
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
  readonly at: number;
}

/** A line as it is stored, with the people who sat at the table when it was said. */
export interface Said {
  readonly line: ChatLine;
  readonly readers: readonly string[];
}

export function linesFor(chat: readonly Said[], people: readonly string[]): ChatLine[] {
  return chat
    .filter(({ readers }) => readers.some((reader) => people.includes(reader)))
    .map(({ line }) => line);
}
