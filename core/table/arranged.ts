// A table that the service makes for people, who find themselves seated and the match begun.
import type { Seat } from '../game.ts';
import { apply, type Draft, withSecrets } from './draft.ts';
import { assignSeat, startMatch } from './match.ts';
import { distinctName, nextBotPerson, personOf } from './people.ts';
import type { NewTable } from './schemas.ts';
import type { Terms } from './secrets.ts';

/** No token hashes to this. */
export const NO_HOST = '';

export type ArrangedPlayer = { readonly name: string } & (
  | { readonly hash: string }
  | { readonly bot: string }
);

export interface Arrangement {
  readonly table: Omit<NewTable, 'seats' | 'players'>;
  /** By seat. The first starts. */
  readonly players: readonly ArrangedPlayer[];
  readonly tournament?: string;
  readonly terms?: Terms;
}

/** Seats the players at a new table, and starts the match. */
export function seatArranged(table: Draft, { players, terms }: Arrangement): Draft {
  return startMatch(players.reduce(seatPlayer, withSecrets(table, { terms })));
}

function seatPlayer(draft: Draft, player: ArrangedPlayer, seat: Seat): Draft {
  const { view, secrets } = draft;
  const isBot = 'bot' in player;
  const person = isBot ? nextBotPerson(view) : personOf(secrets, player.hash);
  return apply(assignSeat(draft, seat, isBot ? null : player.hash), {
    type: 'sat',
    seat,
    person,
    name: distinctName(view, person, player.name),
    ...(isBot && { bot: player.bot }),
  });
}
