import type { JSX } from 'preact';
import type { PigOptions } from '../../../core/games/pig/options.ts';
import {
  isBust,
  type PigState,
  pigRules,
  type Turn,
  turnTotal,
} from '../../../core/games/pig/rules.ts';
import { isolated } from '../../i18n/translate.ts';
import { useKeys } from '../../lib/keys.ts';
import { Dice, Die } from '../../ui/dice.tsx';
import type { BoardProps } from '../board.ts';
import { RollButton } from '../roll-button.tsx';
import { Race } from './race.tsx';
import { t } from './strings/index.ts';
import './board.css';

type Props = BoardProps<PigOptions, PigState>;

export function Board(props: Props): JSX.Element {
  return (
    <div class={`pig felt ${props.compact ? 'compact' : ''}`}>
      <Race {...props} />
      <Throws {...props} />
      {props.seat !== null && <Controls {...props} seat={props.seat} />}
    </div>
  );
}

/** How a turn ended, as a sentence. */
export function outcomeOf(turn: Turn, name: string): string {
  if (!isBust(turn)) return t().banked(name, turnTotal(turn));
  return t().bust(name, turnTotal({ ...turn, rolls: turn.rolls.slice(0, -1) }));
}

function Throws({ state, ply, recent, names, pending }: Props): JSX.Element {
  const { previous } = state;
  // The last turn's dice stay on the cloth until the next roll, and its outcome for the whole turn.
  const ended = state.turn.rolls.length === 0 && pending !== 'roll' ? previous : null;
  const turn = ended ?? state.turn;
  const name = previous ? isolated(names[previous.seat]) : '';
  const lastThrow = recent.findLastIndex(({ dice }) => dice);
  return (
    <div class={`pig-throws ${ended && isBust(ended) ? 'bust' : ''}`}>
      <div class="pig-die">
        <Dice
          faces={recent[lastThrow]?.dice ?? [0]}
          throwId={lastThrow < 0 ? 0 : ply - recent.length + lastThrow + 1}
          shaking={pending === 'roll'}
        />
        <p class="pig-total">
          <b>{turnTotal(state.result ? turn : state.turn)}</b> {t().thisTurn}
        </p>
      </div>
      <ol class="pig-rolls" aria-label={t().rolls}>
        {turn.rolls.map((face, index) => (
          <li key={index}>
            <Die face={face} />
          </li>
        ))}
      </ol>
      <p class={`pig-outcome ${ended ? '' : 'earlier'}`}>{previous && outcomeOf(previous, name)}</p>
    </div>
  );
}

function Controls({ state, seat, play }: Props & { readonly seat: number }): JSX.Element {
  const ready = pigRules.moves(state, seat).length > 0;
  const hold = (): unknown => ready && play('hold');
  useKeys({ h: hold });
  return (
    <div class="pig-controls">
      <RollButton ready={ready} onRoll={() => play('roll')}>
        {t().roll}
      </RollButton>
      <button
        type="button"
        class="button pig-hold"
        // Unlike `disabled`, this keeps the keyboard's focus through the other turns.
        aria-disabled={!ready}
        onClick={hold}
      >
        {t().hold} <kbd>H</kbd>
      </button>
    </div>
  );
}
