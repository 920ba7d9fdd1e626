import type { Seat } from '../core/game.ts';
import { findGame } from '../core/games/catalog.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { read, Token } from '../core/schemas.ts';
import { refuse } from '../core/table/refusals.ts';
import { connect } from './connection.ts';
import { fetchView } from './http.ts';
import { readLink } from './link.ts';
import { newToken } from './random.ts';
import { type Turn, turnsOf, until } from './turns.ts';
import type { Answer, Connection, ConnectOptions } from './types.ts';

const OPEN_WITHIN_MS = 10_000;

export type OpenOptions = Pick<ConnectOptions, 'tokens'>;

export interface JoinOptions {
  readonly name: string;
  /** The claim to the seat. Pass the same one to come back to it. */
  readonly token?: string;
}

/** One seat at a table, for a program that plays. */
export interface Seated {
  readonly connection: Connection;
  readonly seat: Seat;
  /** Yields whenever the seat is on the clock, until the match is over for it. */
  turns(): AsyncGenerator<Turn>;
  move(move: string): Promise<Answer>;
}

/** Connects to the table that a link names, and resolves once the connection is live. */
export async function openTable(
  link: string,
  options: OpenOptions = {},
): Promise<Connection | Refused> {
  const target = readLink(link);
  if (isRefused(target)) return target;
  for (const token of options.tokens ?? []) {
    const checked = read(Token, token, 'no-token');
    if (isRefused(checked)) return checked;
  }
  const first = await fetchView(target.origin, target.id);
  if (isRefused(first)) return first;
  const game = findGame(first.view.game);
  if (!game) return refuse('unknown-game');

  const connection = connect({ ...options, ...first, origin: target.origin, rules: game.rules });
  const opened = await until(
    connection,
    ({ live, trouble }) => live || trouble?.code === 'malformed',
    AbortSignal.timeout(OPEN_WITHIN_MS),
  );
  if (opened.live) return connection;
  connection.close();
  if (opened.closeReason) return refuse('no-table');
  return opened.trouble ? { error: opened.trouble } : refuse('timed-out');
}

/** Connects to a table and takes a seat, with the invitation that the link carries. */
export async function joinTable(link: string, options: JoinOptions): Promise<Seated | Refused> {
  const { name, token = newToken() } = options;
  const target = readLink(link);
  if (isRefused(target)) return target;
  const connection = await openTable(link, { tokens: [token] });
  if (isRefused(connection)) return connection;

  const answer = await connection.sit(token, name, target.invite);
  if (isRefused(answer) || answer.seat === undefined) {
    connection.close();
    return isRefused(answer) ? answer : refuse('not-seated');
  }
  const { seat } = answer;
  return {
    connection,
    seat,
    turns: () => turnsOf(connection, seat),
    move: (move) => connection.move(seat, move),
  };
}
