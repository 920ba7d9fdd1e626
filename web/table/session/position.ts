import type { Seat } from '../../../core/game.ts';
import { botWaitMs, type View } from '../../../core/table/view.ts';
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
    elapsedMs: () =>
      match && match.opensAt !== null ? Math.max(0, (match.endedAt ?? now()) - match.startedAt) : 0,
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
