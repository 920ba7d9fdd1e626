import type { JSX } from 'preact';
import { FIELD, HARDWAYS } from '../../../core/games/craps/bets.ts';
import { POINTS } from '../../../core/games/craps/throw.ts';
import { Die } from '../../ui/dice.tsx';
import { Puck } from './chip.tsx';
import { BetSpot, type Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import './layout.css';

/** The printed felt, from the numbers at the far side to the pass line by the rail. */
export function Layout({ felt }: { readonly felt: Felt }): JSX.Element {
  const { point, players } = felt.state;
  return (
    <div class="craps-layout">
      {POINTS.map((number) => (
        <div key={number} class="craps-number">
          <BetSpot felt={felt} spot={`place-${number}`}>
            {number}
          </BetSpot>
          {number === point && <Puck on />}
          <div class="craps-travelled">
            {([`come-${number}`, `dont-come-${number}`] as const).map(
              (spot, dont) =>
                players.some(({ bets }) => bets[spot]) && (
                  <BetSpot key={spot} felt={felt} spot={spot}>
                    {t().travelled[dont ? 'dont' : 'come']}
                    {felt.tool !== 'down' && felt.isOpen(spot) && <span> {t().addOdds}</span>}
                  </BetSpot>
                ),
            )}
          </div>
        </div>
      ))}
      <BetSpot felt={felt} spot="come" />
      <BetSpot felt={felt} spot="dont-come" note={t().pushes} />
      <BetSpot felt={felt} spot="field" note={t().double}>
        {t().bets.field}
        {FIELD.map((sum) => (
          <i key={sum}>{sum}</i>
        ))}
      </BetSpot>
      {HARDWAYS.map((sum) => (
        <BetSpot key={sum} felt={felt} spot={`hard-${sum}`}>
          <Die face={sum / 2} />
          <Die face={sum / 2} /> <span>{t().bets.hard}</span>
        </BetSpot>
      ))}
      <BetSpot felt={felt} spot="dont-pass" note={t().pushes} />
      <BetSpot felt={felt} spot="dont-pass-odds">
        {t().layOdds}
      </BetSpot>
      <BetSpot felt={felt} spot="pass" />
      <BetSpot felt={felt} spot="pass-odds">
        {t().odds}
      </BetSpot>
    </div>
  );
}
