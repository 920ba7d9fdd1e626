import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { findGame } from '../../core/games/catalog.ts';
import type { RecordFile } from '../../core/records/record.ts';
import { RecordSchema } from '../../core/records/schema.ts';
import { setupFault } from '../../core/records/setup.ts';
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
  const fault = setupFault(game, record);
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
