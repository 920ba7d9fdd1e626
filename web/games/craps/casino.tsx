import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { worth } from '../../../core/games/craps/bettor.ts';
import {
  BETTING_MS,
  BOT_WAIT_MS,
  bettorAt,
  type CasinoState,
  fault,
  SKIP,
  STARTING_CHIPS,
} from '../../../core/games/craps/casino.ts';
import { spell } from '../../../core/games/craps/move.ts';
import { crapsRules } from '../../../core/games/craps/rules.ts';
import { isolated } from '../../i18n/translate.ts';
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
import { pointName, signed } from './words.ts';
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
      {!compact && <Account felt={felt} news={newsOf(props)} />}
      <Layout felt={felt}>{controls && <BetTools key={seat} {...controls} />}</Layout>
      {controls && <Rail {...controls} />}
    </div>
  );
}

/** What matters more just now than the last throw's payouts. */
function newsOf({ state, names, recent, result }: CasinoProps): string | undefined {
  const [only, another] = state.players;
  if (result && only && !another)
    return t().ended(worth(only), signed(worth(only) - STARTING_CHIPS));
  const last = recent.at(-1);
  if (last?.move !== SKIP) return undefined;
  return t().passed(isolated(names[last.seat]), isolated(names[state.shooter]));
}

/** The point, and the time that is left to bet: before a come-out, or until a computer throws. */
function Phase({ state, limitLeftMs, live }: CasinoProps): JSX.Element {
  const leftMs = limitLeftMs() ?? live?.botWaitMs() ?? null;
  useTicker(leftMs !== null);
  if (leftMs === null) return <p class="craps-phase">{pointName(state.point)}</p>;
  const share = leftMs / (state.betting.length ? BETTING_MS : BOT_WAIT_MS);
  return (
    <p class="craps-phase">
      {state.point && `${pointName(state.point)} · `}
      <b class="craps-time" role="timer" style={{ '--left': share }}>
        {t().secondsToBet(Math.ceil(leftMs / 1000))}
      </b>
    </p>
  );
}
