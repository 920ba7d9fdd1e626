import type { Seat } from '../game.ts';
import { MAX_NAME_LENGTH } from '../limits.ts';
import { hashToken, type Secrets, seatOf } from './secrets.ts';
import type { Player, View } from './view.ts';

/** 48 bits, and nobody can search for a match without the table's salt. */
const ID_LENGTH = 12;

/** The public id, at this table alone, of whoever holds the token with this hash. */
export function personOf({ salt }: Pick<Secrets, 'salt'>, hash: string): string {
  return hashToken(`${salt} ${hash}`).slice(0, ID_LENGTH);
}

/** The id for a bot that the server runs, which has no token: it has the number of its `sat` event. */
export function nextBotPerson({ seq }: View): string {
  return `bot-${seq + 1}`;
}

/** The name, numbered if someone else at the table, in its match or of `others` has it: "Ann (2)". */
export function distinctName(
  { seats, match }: View,
  person: string,
  name: string,
  others: readonly Pick<Player, 'person' | 'name'>[] = [],
): string {
  const rivals = [...seats, ...(match?.players ?? []), ...others].flatMap((other) =>
    other && other.person !== person ? other : [],
  );
  return nameUnlike(rivals, name);
}

export function nameUnlike(others: readonly Pick<Player, 'name'>[], name: string): string {
  const likeness = (text: string): string => text.normalize('NFKC').toLowerCase();
  const taken = new Set(others.map((other) => likeness(other.name)));
  let candidate = name;
  for (let number = 2; taken.has(likeness(candidate)); number++) {
    const suffix = ` (${number})`;
    candidate = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
  }
  return candidate;
}

/** What the tokens of a connection entitle it to. */
export interface Role {
  /** For each token, in the order given, its seat or null. */
  readonly seats: readonly (Seat | null)[];
  /** For each token, its holder's id, seated or not. */
  readonly people: readonly string[];
  /** The position of the host's token, or null. */
  readonly host: number | null;
  /** The host has removed one of these people, who has not sat down since. */
  readonly removed?: true;
}

export function roleOf(secrets: Secrets, hashes: readonly string[]): Role {
  const host = hashes.indexOf(secrets.hostHash);
  const people = hashes.map((hash) => personOf(secrets, hash));
  return {
    seats: hashes.map((hash) => seatOf(secrets, hash)),
    people,
    host: host < 0 ? null : host,
    ...(people.some((person) => secrets.removed.includes(person)) && { removed: true }),
  };
}
