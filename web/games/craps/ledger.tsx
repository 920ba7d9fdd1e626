import type { JSX } from 'preact';
import { stakes } from '../../../core/games/craps/bets.ts';
import { worth } from '../../../core/games/craps/bettor.ts';
import { present } from '../../../core/games/craps/casino.ts';
import { SeatChip } from './chip.tsx';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { accountOf, betName, netOf, signed } from './words.ts';
import './ledger.css';

/** Everyone's chips, bets and last payouts. Where room is short it takes the layout's place. */
export function Ledger({
  felt,
  news,
}: {
  readonly felt: Felt;
  readonly news: string | undefined;
}): JSX.Element {
  const { state, names } = felt;
  return (
    <section class="craps-ledger" aria-label={t().ledger} tabindex={0}>
      {news && <div class="craps-paid">{news}</div>}
      {present(state).map((player) => (
        <div key={player.seat}>
          <p class="row">
            <SeatChip seat={player.seat} />
            <bdi>{names[player.seat]}</bdi>
            <b>{!!netOf(player) && signed(netOf(player))}</b>
            <span>{worth(player)}</span>
          </p>
          <p class="craps-paid">{accountOf(player, state)}</p>
          <ul>
            {stakes(player.bets).map(([spot, stake]) => (
              <li key={spot}>{`${betName(spot)}: ${stake}`}</li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
