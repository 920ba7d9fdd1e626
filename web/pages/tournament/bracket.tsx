import type { JSX } from 'preact';
import { survivorOf } from '../../../core/tournament/standings.ts';
import { t } from '../../tournament/strings/index.ts';
import { roundName } from '../../tournament/words.ts';
import { PairingCard } from './rounds.tsx';
import type { Props } from './session.ts';
import './bracket.css';

/** A knockout's rounds side by side, with those still to come. */
export function Bracket({
  tournament,
  from = 1,
}: Props & {
  /** The first round that is shown. */
  readonly from?: number;
}): JSX.Element {
  const { view } = tournament;
  const last = view.rounds ?? view.round;
  const byPlace = new Map(view.pairings.map((one) => [`${one.round} ${one.board}`, one]));

  function slot(round: number, board: number): JSX.Element {
    const pairing = byPlace.get(`${round} ${board}`);
    if (pairing) return <PairingCard tournament={tournament} pairing={pairing} />;
    return (
      <div class="pairing to-come">
        {[2 * board, 2 * board + 1].map((feeder) => {
          const earlier = byPlace.get(`${round - 1} ${feeder}`);
          const entrant = earlier && survivorOf(earlier);
          return (
            <p key={feeder}>
              <bdi>{entrant === undefined ? '–' : tournament.name(entrant)}</bdi>
            </p>
          );
        })}
      </div>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do
    <fieldset class="bracket" aria-label={t().bracket} tabIndex={0}>
      {Array.from({ length: last - from + 1 }, (_, i) => from + i).map((round) => (
        <div key={round}>
          <h3>{roundName(view, round)}</h3>
          <ol>
            {Array.from({ length: 2 ** (last - round) }, (_, board) => (
              <li key={board}>{slot(round, board)}</li>
            ))}
          </ol>
        </div>
      ))}
    </fieldset>
  );
}
