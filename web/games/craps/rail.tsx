import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Spot } from '../../../core/games/craps/bets.ts';
import type { Bettor } from '../../../core/games/craps/bettor.ts';
import { fault } from '../../../core/games/craps/casino.ts';
import { type Move, spell } from '../../../core/games/craps/move.ts';
import { useKeys } from '../../lib/keys.ts';
import { RollButton } from '../roll-button.tsx';
import { Chip } from './chip.tsx';
import { repeatedBets } from './repeat.ts';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { CHIPS, type Tool } from './tap.ts';
import './rail.css';

interface Props {
  readonly felt: Felt;
  readonly me: Bettor;
  readonly onPick: (tool: Tool) => void;
  readonly send: (move: string) => void;
}

/** "Take down" and "Repeat". */
export function BetTools({ felt: { state, tool }, me, onPick, send }: Props): JSX.Element {
  // Kept through throws that decide nothing, so that odds can be repeated once there is a point.
  const decided = useRef(me.settled);
  if (me.settled.length) decided.current = me.settled;
  const bets = state.rolling ? [] : repeatedBets(me, decided.current, state.point);
  const total = bets.reduce((sum, { amount }) => sum + amount, 0);
  function repeat(): void {
    for (const bet of bets) send(spell(bet));
  }
  useKeys({ t: () => onPick('down'), b: repeat });
  return (
    <>
      <button
        type="button"
        class="craps-tool"
        aria-pressed={tool === 'down'}
        onClick={() => onPick('down')}
      >
        {t().takeDown}
      </button>
      <button type="button" class="craps-tool" aria-disabled={!total} onClick={repeat}>
        {t().repeat} <b>{total || ''}</b>
      </button>
    </>
  );
}

/** The chips to pick from, and "Roll" or "Done". */
export function Rail({ felt, me, onPick, send }: Props): JSX.Element {
  const { state, tool, tap } = felt;
  const may = (move: Move): boolean => !state.rolling && !fault(state, me, move);
  const odds: Spot = me.bets['dont-pass'] && !me.bets.pass ? 'dont-pass-odds' : 'pass-odds';
  const done = may({ type: 'done' }) ? () => send('done') : undefined;
  useKeys({
    ...Object.fromEntries(CHIPS.map((chip, index) => [index + 1, () => onPick(chip)])),
    p: () => tap('pass'),
    c: () => tap('come'),
    f: () => tap('field'),
    o: () => tap(odds),
    d: done,
  });
  return (
    <div class="craps-rail">
      {CHIPS.map((chip) => (
        <button
          key={chip}
          type="button"
          class="craps-pick"
          aria-pressed={chip === tool}
          aria-label={t().chips(chip)}
          onClick={() => onPick(chip)}
        >
          <Chip amount={chip} />
        </button>
      ))}
      {me.seat === state.shooter && !done ? (
        <RollButton ready={may({ type: 'roll' })} onRoll={() => send('roll')}>
          {t().roll}
        </RollButton>
      ) : (
        <button type="button" class="button primary" aria-disabled={!done} onClick={done}>
          {t().done} <kbd>D</kbd>
        </button>
      )}
    </div>
  );
}
