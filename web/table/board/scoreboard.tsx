import type { JSX } from 'preact';
import { winnerOf } from '../../../core/results.ts';
import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t } from '../../i18n/strings/index.ts';
import { lastPlayerAt, seatName } from '../session/position.ts';
import { Timer } from './seats.tsx';
import './scoreboard.css';

/** A table for onlookers, who need no connection to it. */
export interface Shown {
  readonly game: GameUi;
  readonly view: View;
  /** The server's time. */
  readonly now: () => number;
}

/** Each player's name, score and clock. It is sized by the font around it. */
export function Scoreboard(
  props: Shown & {
    /** The view may be out of date, so no clock is shown running. */
    readonly isStale?: boolean | undefined;
  },
): JSX.Element {
  const { game, view, now, isStale } = props;
  const { match, result, series } = view;
  const seats = seatsWhere(view);
  return (
    <ul class={`scoreboard ${seats.length > 2 ? 'many' : ''}`} aria-label={t().players}>
      {view.seats.map((player, seat) => {
        if (!player) return null;
        const { person, clock } = player;
        const name = seatName(game, view, seat);
        const hasPlayed = lastPlayerAt(match?.players ?? [], seat)?.person === person;
        const toMove = view.turn.includes(seat);
        const isWinner = result && winnerOf(result) === person;
        const wins = series ? series.wins[person] : player.wins;
        return (
          <li key={person} class={isWinner ? 'winner' : toMove ? 'to-move' : ''}>
            <bdi>{name}</bdi> {Boolean(wins) && <small>{t().wins(wins ?? 0)}</small>}{' '}
            <b>{hasPlayed && game.badge(view.state, seat)}</b>{' '}
            {toMove && <span class="visually-hidden">{t().toMove} </span>}
            {clock && (toMove || seats.length <= 2) && (
              <Timer clock={clock} name={name} now={now} isUnknown={isStale === true && !result} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
