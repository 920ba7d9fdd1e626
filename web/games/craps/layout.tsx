import type { ComponentChildren, JSX } from 'preact';
import { FIELD, HARDWAYS } from '../../../core/games/craps/bets.ts';
import { bettorAt } from '../../../core/games/craps/casino.ts';
import { POINTS, type Point } from '../../../core/games/craps/throw.ts';
import { Die } from '../../ui/dice.tsx';
import { Puck } from './chip.tsx';
import { BetSpot, type Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import './layout.css';

interface LayoutProps {
  readonly felt: Felt;
  /** Two buttons, which share the last row with the hardways. */
  readonly children?: ComponentChildren;
}

/** The printed felt. It has five rows, so that each is tall enough for a thumb on a small phone. */
export function Layout({ felt, children }: LayoutProps): JSX.Element {
  return (
    <div class={`craps-layout ${children ? 'craps-playing' : ''}`}>
      {POINTS.map((number) => (
        <NumberBox key={number} felt={felt} number={number} />
      ))}
      <BetSpot felt={felt} spot="come" />
      <BetSpot felt={felt} spot="dont-come" note={t().pushes} />
      <BetSpot felt={felt} spot="field" note={t().double} sums={FIELD} />
      <BetSpot felt={felt} spot="pass" />
      <BetSpot felt={felt} spot="pass-odds">
        {t().odds}
      </BetSpot>
      <BetSpot felt={felt} spot="dont-pass" note={t().pushes} />
      <BetSpot felt={felt} spot="dont-pass-odds">
        {t().layOdds}
      </BetSpot>
      {HARDWAYS.map((sum) => (
        <BetSpot key={sum} felt={felt} spot={`hard-${sum}`}>
          <Die face={sum / 2} />
          <Die face={sum / 2} />
        </BetSpot>
      ))}
      {children}
    </div>
  );
}

/** A place bet, and under it the come bets that have travelled to its number. */
function NumberBox({ felt, number }: { readonly felt: Felt; readonly number: Point }): JSX.Element {
  const { state, seat, tool } = felt;
  const spots = [`come-${number}`, `dont-come-${number}`] as const;
  const mine = spots.filter((spot) => bettorAt(state, seat)?.bets[spot]);
  // A player's own bet is a target and gets the room. The ledger still lists the others'.
  const shown = mine.length
    ? mine
    : spots.filter((spot) => state.players.some(({ bets }) => bets[spot]));
  return (
    <div class="craps-number">
      <BetSpot felt={felt} spot={`place-${number}`}>
        {number}
      </BetSpot>
      {shown.map((spot) => (
        <BetSpot key={spot} felt={felt} spot={spot}>
          {t().travelled[spot === spots[0] ? 'come' : 'dont']}
          {tool !== 'down' && felt.isOpen(spot) && '+'}
        </BetSpot>
      ))}
      {number === state.point && <Puck on />}
    </div>
  );
}
