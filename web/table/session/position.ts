import type { Seat } from '../../../core/game.ts';
import type { Participant } from '../../../core/participants.ts';
import { botWaitMs, timedFrom, type View } from '../../../core/table/view.ts';
import type { GameUi, Live, Position } from '../../games/board.ts';
import { t } from '../../i18n/strings/index.ts';

export function botLevel(game: GameUi, bot: string): string {
  return game.strings().bots[bot] ?? bot;
}

export function playerName(
  game: GameUi,
  player: { readonly name: string; readonly bot?: string } | null | undefined,
  seat: Seat,
): string {
  if (!player) return t().seat(seat + 1);
  return player.bot ? t().computerName(botLevel(game, player.bot)) : player.name;
}

export function seatName(game: GameUi, view: View, seat: Seat): string {
  return playerName(game, view.seats[seat], seat);
}

/** Who played a seat last, even if they have left since. */
export function lastPlayerAt(players: readonly Participant[], seat: Seat): Participant | undefined {
  const lastOut = ({ left = Number.MAX_VALUE }: Participant): number => left;
  return players.filter((one) => one.seat === seat).sort((a, b) => lastOut(b) - lastOut(a))[0];
}

/** The name of somebody who played in a match. */
export function nameIn(game: GameUi, players: readonly Participant[], person: string): string {
  const player = players.find((one) => one.person === person);
  return player ? playerName(game, player, player.seat) : '';
}

/** The present moment of a table. `now` gives the server's time. */
export function livePosition(game: GameUi, view: View, now: () => number): Position {
  const { options, match, limitAt } = view;
  const seats = [...view.seats.keys()];
  return {
    options,
    state: view.state ?? game.rules.start(options, seats),
    ply: match?.ply ?? 0,
    recent: match?.recent ?? [],
    names: seats.map((seat) =>
      playerName(game, lastPlayerAt(match?.players ?? [], seat) ?? view.seats[seat], seat),
    ),
    result: view.result,
    elapsedMs: () =>
      match && match.opensAt !== null
        ? Math.max(0, (match.endedAt ?? now()) - timedFrom(match))
        : 0,
    limitLeftMs: () => (limitAt === null ? null : Math.max(0, limitAt - now())),
    live: liveOf(game, view, now),
  };
}

function liveOf({ rules }: GameUi, view: View, now: () => number): Live {
  const { number = 0, opensAt = 0 } = view.match ?? {};
  const until = (at: number): number => Math.max(0, at - now());
  const isBotsTurn = view.turn.some((seat) => view.seats[seat]?.bot);
  const waitMs = isBotsTurn ? botWaitMs(rules, view) : null;
  return {
    tableId: view.id,
    match: number,
    opensInMs: () => (view.result ? 0 : opensAt && until(opensAt)),
    botWaitMs: () => waitMs && until(view.at + waitMs),
  };
}
