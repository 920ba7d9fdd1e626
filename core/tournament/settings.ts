import type { Rules } from '../game.ts';
import { findGame } from '../games/catalog.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { readSettings } from '../table/create.ts';
import { refuse as refuseTable } from '../table/refusals.ts';
import { formatsFor, isForPairs, levelsFrom, usualClock } from './formats.ts';
import { USUAL_BREAK_MS, USUAL_RACE_LEVELS, USUAL_SHOW_UP_MS, USUAL_THROWS } from './limits.ts';
import { refuse } from './refusals.ts';
import type { NewTournament } from './schemas.ts';
import type { Settings, TableSettings } from './view.ts';

/** The settings with their defaults, or why there can be no such tournament. */
export function readTournamentSettings(request: NewTournament): Settings | Refused {
  const { name, format, cycles = 1 } = request;
  const game = findGame(request.table.game);
  if (!game) return refuseTable('unknown-game');
  const read = readSettings(game, request.table);
  if (isRefused(read)) return read;
  const table = readTable(game.rules, read.options, request);
  if (isRefused(table)) return table;
  if (cycles > 1 && format !== 'round-robin') return refuse('not-a-round-robin');

  let rounds = isForPairs(format) ? null : (request.rounds ?? null);
  if (format === 'race') {
    const levels = levelsFrom(game.rules, table.options).length;
    rounds ??= Math.min(levels, USUAL_RACE_LEVELS);
    if (rounds > levels) return refuse('too-few-levels');
  }
  return {
    name,
    format,
    table,
    rounds,
    cycles,
    breakMs: request.breakMs ?? USUAL_BREAK_MS,
    showUpMs: request.showUpMs ?? USUAL_SHOW_UP_MS,
    manual: request.manual ?? false,
    generatedNames: request.generatedNames ?? false,
  };
}

function readTable(
  rules: Rules,
  options: unknown,
  { format, table }: NewTournament,
): TableSettings | Refused {
  const { usual, max, dropIn } = rules.seating(options);
  const usualSeats = format === 'race' ? max : Math.max(2, usual);
  const { game, seats = isForPairs(format) ? 2 : usualSeats, firstTo = 1, throws } = table;
  if (!formatsFor(rules).includes(format)) return refuse('not-a-race');
  if (isForPairs(format) && seats !== 2) return refuse('needs-two-seats');
  if (seats < 2) return refuse('too-few-seats');
  if (firstTo > 1 && format !== 'knockout') return refuse('not-a-knockout');
  if (throws !== undefined && !dropIn) return refuse('ends-by-itself');
  return {
    game,
    options,
    seats,
    clock: table.clock ?? usualClock(rules),
    strict: table.strict ?? true,
    ...(table.audienceChat && { audienceChat: true }),
    ...(format === 'knockout' && { firstTo }),
    ...(dropIn && { throws: throws ?? USUAL_THROWS }),
  };
}
