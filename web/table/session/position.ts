import type { Seat } from '../../../core/game.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi, Position } from '../../games/board.ts';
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

/** False for somebody who sat down after the match had ended. */
export function playedMatch(view: View, seat: Seat): boolean {
  return view.seats[seat]?.name === view.match?.names[seat];
}

/** Who played a seat in the latest match, even if they have left since. */
export function matchName(game: GameUi, view: View, seat: Seat): string {
  return (!playedMatch(view, seat) && view.match?.names[seat]) || seatName(game, view, seat);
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
    names: seats.map((seat) => matchName(game, view, seat)),
    result: view.result,
    elapsedMs: () => (match ? Math.max(0, (match.endedAt ?? now()) - match.startedAt) : 0),
    limitLeftMs: () => (limitAt === null ? null : Math.max(0, limitAt - now())),
  };
}
