import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BETTING_MS, bettorAt, type CasinoState, fault } from '../../../core/games/craps/casino.ts';
import { spell } from '../../../core/games/craps/move.ts';
import { crapsRules } from '../../../core/games/craps/rules.ts';
import { useTicker } from '../../lib/ticker.ts';
import type { BoardProps } from '../board.ts';
import { usePlayAhead } from '../play-ahead.ts';
import { Account } from './account.tsx';
import { Puck } from './chip.tsx';
import { Layout } from './layout.tsx';
import { BetTools, Rail } from './rail.tsx';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { moveForTap, type Tool } from './tap.ts';
import { LastThrow } from './throw.tsx';
import { pointName } from './words.ts';
import './casino.css';

type CasinoProps = BoardProps<unknown, CasinoState>;

export function Casino(props: CasinoProps): JSX.Element {
  const { names, seat, compact } = props;
  // A bet that waits through a throw would land on a table that its player has not seen.
  const { shown, play: send } = usePlayAhead(crapsRules, props, props.state.throws);
  const state = shown as CasinoState;
  const [tool, setTool] = useState<Tool>(10);
  const me = bettorAt(state, seat);
  const felt: Felt = {
    state,
    names,
    seat,
    tool,
    isOpen: (spot) => !!me && !fault(state, me, moveForTap(me, spot, tool, state.point)),
    tap: (spot) => me && !state.rolling && send(spell(moveForTap(me, spot, tool, state.point))),
  };
  const controls = me && { felt, me, onPick: setTool, send };

  return (
    <div class={`felt craps-casino ${compact ? 'compact' : ''}`}>
      <div class="craps-head">
        <LastThrow state={state} shaking={state.rolling}>
          {t().placeBets}
        </LastThrow>
        <Phase {...props} />
        {!state.point && <Puck on={false} />}
        {me && (
          <p class="craps-hand">
            {t().inHand} <b>{me.chips}</b>
          </p>
        )}
      </div>
      {!compact && <Account felt={felt} />}
      <Layout felt={felt}>{controls && <BetTools {...controls} />}</Layout>
      {controls && <Rail {...controls} />}
    </div>
  );
}

/** Betting time is always a come-out, which the puck says, so the countdown takes its place. */
function Phase({ state, limitLeftMs }: CasinoProps): JSX.Element {
  const leftMs = limitLeftMs();
  useTicker(leftMs !== null);
  return (
    <p class="craps-phase">
      {leftMs === null ? (
        pointName(state.point)
      ) : (
        <b class="craps-time" role="timer" style={{ '--left': leftMs / BETTING_MS }}>
          {t().secondsToBet(Math.ceil(leftMs / 1000))}
        </b>
      )}
    </p>
  );
}
