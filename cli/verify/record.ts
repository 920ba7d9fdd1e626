import * as v from 'valibot';
import type { Game, Seat } from '../../core/game.ts';
import { findGame } from '../../core/games/catalog.ts';
import type { RecordedPlayer, RecordFile } from '../../core/records/record.ts';
import { RecordSchema } from '../../core/records/schema.ts';
import { isRefused } from '../../core/refusal.ts';
import { read } from '../../core/schemas.ts';
import { Failure } from '../failure.ts';

/** Accepts a record only if a table could have been set up that way, as the rules assume. */
export function readRecord(input: unknown): { game: Game; record: RecordFile } {
  const parsed = v.safeParse(RecordSchema, input, { abortEarly: true });
  if (!parsed.success) throw new Failure(describeIssue(parsed.issues[0]));
  const game = findGame(parsed.output.game);
  if (!game) throw new Failure(`There is no game called "${parsed.output.game.slice(0, 40)}".`);
  const options = read(game.options, parsed.output.options);
  if (isRefused(options)) throw new Failure(`The options are wrong: ${options.error.message}`);

  const record = { ...parsed.output, options: options.value };
  const fault = faultInSetup(game, record) ?? faultInChanges(game, record);
  if (fault) throw new Failure(fault);
  return { game, record };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const [list, index, ...rest] = keys;
  const isInMove = list === 'moves' && typeof index === 'number';
  const field = (isInMove ? rest : keys).join('.');
  const where = isInMove ? `Move ${index + 1} is malformed` : 'That is not a match record';
  if (!field) return `${where}.`;
  const what = issue.input === undefined ? ' is missing.' : `: ${issue.message.slice(0, 200)}`;
  return `${where}. "${field}"${what}`;
}

function faultInSetup({ rules }: Game, { options, players, dice }: RecordFile): string | null {
  const { min, max } = rules.seating(options);
  if (new Set(players.map(({ seat }) => seat)).size < players.length) {
    return 'Two players share a seat.';
  }
  if (players.length < min || players.length > max) {
    return `This game cannot start with ${players.length} of its seats taken.`;
  }
  if (rules.land && !dice) return "The server's commitment to the dice is missing.";
  return !rules.land && dice ? 'This game has no dice.' : null;
}

function faultInChanges(game: Game, record: RecordFile): string | null {
  const { dropIn } = game.rules.seating(record.options);
  const seated = new Set<Seat>(record.players.map(({ seat }) => seat));
  let ply = 0;
  for (const [index, change] of record.changes.entries()) {
    const name = `Seat change ${index + 1}`;
    if (change.ply < ply || change.ply > record.moves.length) return `${name} is out of order.`;
    ply = change.ply;
    if (change.type === 'leave') {
      if (!seated.delete(change.seat)) return `${name} is wrong: nobody sat there.`;
    } else if (change.takesOver ? !seated.has(change.seat) : !dropIn || seated.has(change.seat)) {
      return `${name} is wrong: that seat could not be taken.`;
    } else {
      seated.add(change.seat);
    }
  }
  // A made-up name would excuse a dice bot from having its decisions checked.
  const stranger = playersOf(record).find(
    ({ bot }) => record.dice && bot !== undefined && !Object.hasOwn(game.bots, bot),
  );
  return stranger ? `There is no bot called "${stranger.bot?.slice(0, 40)}".` : null;
}

/** Everyone who took part up to a move, in the order in which they sat down. */
export function playersOf(record: RecordFile, ply = record.moves.length): RecordedPlayer[] {
  const joined = record.changes.filter((change) => change.type === 'join');
  return [...record.players, ...joined.filter((change) => change.ply <= ply)];
}
