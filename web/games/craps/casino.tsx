import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Spot } from '../../../core/games/craps/bets.ts';
import { BETTING_MS, bettorAt, type CasinoState, fault } from '../../../core/games/craps/casino.ts';
import { type Move, spell } from '../../../core/games/craps/move.ts';
import { crapsRules } from '../../../core/games/craps/rules.ts';
import { useKeys } from '../../lib/keys.ts';
import { useTicker } from '../../lib/ticker.ts';
import type { BoardProps } from '../board.ts';
import { usePlayAhead } from '../play-ahead.ts';
import { RollButton } from '../roll-button.tsx';
import { Account } from './account.tsx';
import { Chip, Puck } from './chip.tsx';
import { Layout } from './layout.tsx';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { CHIPS, moveForTap, type Tool } from './tap.ts';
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
  const may = (move: Move): boolean => !!me && !state.rolling && !fault(state, me, move);
  const felt: Felt = {
    state,
    names,
    seat,
    tool,
    isOpen: (spot) => !!me && !fault(state, me, moveForTap(me, spot, tool, state.point)),
    tap: (spot) => me && !state.rolling && send(spell(moveForTap(me, spot, tool, state.point))),
  };

  return (
    <div class="felt craps-casino">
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
      <Layout felt={felt} />
      {me && (
        <div class="craps-rail">
          <Tray felt={felt} onPick={setTool} />
          {me.seat === state.shooter ? (
            <RollButton ready={may({ type: 'roll' })} onRoll={() => send('roll')}>
              {t().roll}
            </RollButton>
          ) : (
            <DoneButton onDone={may({ type: 'done' }) ? () => send('done') : undefined} />
          )}
        </div>
      )}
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

function DoneButton({ onDone }: { readonly onDone: (() => void) | undefined }): JSX.Element {
  useKeys({ d: onDone });
  return (
    <button type="button" class="button primary" aria-disabled={!onDone} onClick={onDone}>
      {t().done} <kbd>D</kbd>
    </button>
  );
}

interface TrayProps {
  readonly felt: Felt;
  readonly onPick: (tool: Tool) => void;
}

function Tray({ felt, onPick }: TrayProps): JSX.Element {
  const bets = bettorAt(felt.state, felt.seat)?.bets;
  const odds: Spot = bets?.['dont-pass'] && !bets.pass ? 'dont-pass-odds' : 'pass-odds';
  useKeys({
    ...Object.fromEntries(CHIPS.map((chip, index) => [index + 1, () => onPick(chip)])),
    t: () => onPick('down'),
    p: () => felt.tap('pass'),
    c: () => felt.tap('come'),
    f: () => felt.tap('field'),
    o: () => felt.tap(odds),
  });
  return (
    <>
      {[...CHIPS, 'down' as const].map((choice) => (
        <button
          key={choice}
          type="button"
          class={`craps-tool ${choice === 'down' ? 'craps-down' : ''}`}
          aria-pressed={choice === felt.tool}
          aria-label={choice === 'down' ? undefined : t().chips(choice)}
          onClick={() => onPick(choice)}
        >
          {choice === 'down' ? t().takeDown : <Chip amount={choice} />}
        </button>
      ))}
    </>
  );
}
