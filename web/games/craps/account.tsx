import type { JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { stakes } from '../../../core/games/craps/bets.ts';
import { type Bettor, worth } from '../../../core/games/craps/bettor.ts';
import { bettorAt, type CasinoState, present } from '../../../core/games/craps/casino.ts';
import { announce } from '../../kit/announce.ts';
import { SeatChip } from './chip.tsx';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { betName, settlementText, signed } from './words.ts';

function netOf({ settled }: Bettor): number {
  return settled.reduce((total, { net }) => total + net, 0);
}

function accountOf({ settled }: Bettor, { last }: CasinoState): string {
  return last ? settled.map((settlement) => settlementText(settlement, last)).join(' · ') : '';
}

/** A player is told of their own bets, and anyone else how each player came out. */
function headline({ state, names, seat }: Felt): string {
  const me = bettorAt(state, seat);
  if (!state.last) return me ? t().hint : t().casino;
  if (me?.settled.length) {
    return (me.settled.length > 1 ? `${signed(netOf(me))}: ` : '') + accountOf(me, state);
  }
  const nets = present(state)
    .filter(({ settled }) => settled.some(({ outcome }) => outcome !== 'moved'))
    .map((player) => `\u2068${names[player.seat]}\u2069\u00a0${signed(netOf(player))}`);
  return nets.join(' · ') || t().nothingDecided;
}

/** What the last throw paid, in one line. The ledger is a popover unless there is room for it. */
export function Account({ felt }: { readonly felt: Felt }): JSX.Element {
  const { state, names } = felt;
  const id = useId();
  const line = headline(felt);
  const heard = useRef(state.throws);
  useEffect(() => {
    if (state.throws === heard.current + 1 && line !== t().nothingDecided) announce(line);
    heard.current = state.throws;
  });

  return (
    <>
      <button type="button" class="craps-account" popovertarget={id}>
        <span key={state.throws}>{line}</span> <u>{t().details}</u>
      </button>
      <section id={id} class="craps-ledger" popover="auto" aria-label={t().ledger} tabindex={0}>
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
        <button type="button" class="button small" popovertarget={id}>
          {t().close}
        </button>
      </section>
    </>
  );
}
