import { firstDice } from '../dice/state.ts';
import { chainLink } from '../dice/throw.ts';
import type { Game } from '../game.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { read } from '../schemas.ts';
import { seatBot, sit } from './commands/seats.ts';
import type { Draft, Outcome, TableState } from './draft.ts';
import { refuse } from './refusals.ts';
import type { NewTable } from './schemas.ts';
import { hashToken } from './secrets.ts';
import { seriesOf } from './series.ts';
import type { Uptime } from './uptime.ts';

export interface Creation {
  readonly id: string;
  readonly hostHash: string;
  readonly tournament?: string;
  readonly now: number;
  readonly uptime: Uptime;
  readonly copy: string;
  newSecret(): string;
}

export function readSettings(
  game: Game,
  request: NewTable,
): { readonly options: unknown; readonly seatCount: number } | Refused {
  const options = read(game.options, request.options ?? {}, 'bad-options');
  if (isRefused(options)) return options;
  const { min, max, usual } = game.rules.seating(options.value);
  const seatCount = request.seats ?? usual;
  if (seatCount < min || seatCount > max) return refuse('bad-seat-count');
  // A player could read the spectators' analysis in a second browser.
  if (request.strict && request.analysis) return refuse('strict-table');
  return { options: options.value, seatCount };
}

export function createTable(
  game: Game,
  request: NewTable,
  creation: Creation,
): TableState | Refused {
  const settings = readSettings(game, request);
  if (isRefused(settings)) return settings;
  const { options, seatCount } = settings;
  const emptySeats = Array.from({ length: seatCount }, () => null);
  const diceSecret = creation.newSecret();
  return {
    view: {
      id: creation.id,
      game: request.game,
      options,
      clock: request.clock ?? null,
      listed: request.listed ?? false,
      analysis: request.analysis ?? !request.strict,
      ...(request.audienceChat !== undefined && { audienceChat: request.audienceChat }),
      ...(request.strict && { strict: true }),
      ...seriesOf(request.firstTo),
      ...(creation.tournament && { tournament: creation.tournament }),
      status: 'waiting',
      seq: 0,
      at: creation.now,
      seats: emptySeats,
      turn: [],
      limitAt: null,
      match: null,
      result: null,
      state: null,
      offer: null,
      dice: game.rules.land ? firstDice(chainLink(diceSecret, 0, 0)) : null,
    },
    secrets: {
      hostHash: creation.hostHash,
      seatHashes: emptySeats,
      invite: creation.newSecret(),
      diceSecret,
      salt: creation.newSecret(),
      removed: [],
      seenAt: emptySeats.map(() => 0),
      uptime: creation.uptime,
      copy: creation.copy,
    },
  };
}

/** Fills a new table's first seats in order. If one of the players is refused, all are. */
export function seatPlayers(table: Draft, players: NewTable['players'] = []): Outcome {
  const { hostHash, invite } = table.secrets;
  return players.reduce<Outcome>((draft, player) => {
    if (isRefused(draft)) return draft;
    if ('bot' in player) return seatBot(draft, { type: 'bot', ...player });
    const hash = player.token === undefined ? hostHash : hashToken(player.token);
    return sit(draft, hash, { type: 'sit', name: player.name, invite });
  }, table);
}
