import type { JSX } from 'preact';
import {
  isBust,
  type PigMove,
  type PigOptions,
  type PigState,
  pigRules,
  type Turn,
  turnTotal,
} from '../../../core/games/pig/rules.ts';
import { Dice, Die } from '../../kit/dice.tsx';
import { useKeys } from '../../kit/keys.ts';
import type { BoardProps } from '../board.ts';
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
  // The turn that has just ended stays on the cloth until the next roll.
  const ended = state.turn.rolls.length === 0 && pending !== 'roll' ? state.previous : null;
  const turn = ended ?? state.turn;
  // Isolated, as `<bdi>` would, so that a right-to-left name leaves its sentence in order.
  const name = `\u2068${names[turn.seat]}\u2069`;
  const lastThrow = recent.findLastIndex(({ dice }) => dice);
  return (
    <div class={`pig-throws ${ended ? (isBust(ended) ? 'bust' : 'banked') : ''}`}>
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
      <p class="pig-outcome">{ended && outcomeOf(ended, name)}</p>
    </div>
  );
}

function Controls({ state, seat, play }: Props & { readonly seat: number }): JSX.Element {
  const canMove = pigRules.moves(state, seat).length > 0;
  useKeys({ r: () => play('roll'), h: () => play('hold') });

  const button = (move: PigMove, text: string): JSX.Element => (
    <button
      type="button"
      class={`button pig-${move}`}
      // Unlike `disabled`, this keeps the keyboard's focus through the other turns.
      aria-disabled={!canMove}
      aria-keyshortcuts={move.charAt(0)}
      // Neither a double click nor a held Enter may stake the turn again.
      onClick={(event) => canMove && event.detail !== 2 && play(move)}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {text} <kbd aria-hidden="true">{move.charAt(0).toUpperCase()}</kbd>
    </button>
  );
  return (
    <div class="pig-controls">
      {button('roll', t().roll)}
      {button('hold', t().hold)}
    </div>
  );
}
