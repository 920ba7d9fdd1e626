import type { JSX } from 'preact';
import { stepOf } from '../../../core/games/gomoku/openings/machine.ts';
import type { GomokuOptions } from '../../../core/games/gomoku/options.ts';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../../../core/games/gomoku/rules.ts';
import type { BoardProps } from '../board.ts';
import { playedAhead } from '../play-ahead.ts';
import { marksOf } from './marks.ts';
import { Picture } from './picture.tsx';
import { t } from './strings/index.ts';
import { Surface } from './surface.tsx';

export function Board(props: BoardProps<GomokuOptions, GomokuState>): JSX.Element {
  const { seat, pending, result, names, play } = props;
  const state = playedAhead(gomokuRules, props.state, seat, pending);
  if (props.compact) {
    return (
      <div class="gomoku-board">
        <Picture position={state} marks={marksOf(state, false)} bare />
      </div>
    );
  }

  const legal = seat === null || pending ? [] : gomokuRules.moves(state, seat);
  const buttons = WORDED_MOVES.filter((move) => legal.includes(move));
  const { phase } = state;
  return (
    <Surface
      position={state}
      marks={marksOf(state, !result)}
      legal={stepOf(state)?.kind === 'choice' ? [] : legal}
      confirmsTouch
      onPlay={play}
      caption={
        state.opening !== 'swap2' || phase === 'play' || result
          ? undefined
          : t().swap2[phase as 'answer'](names[seatToMove(state)] ?? '')
      }
    >
      {buttons.map((move) => (
        <button key={move} type="button" class="button small" onClick={() => play(move)}>
          {(move === 'black' || move === 'white') && <i class={`gomoku-stone ${move}`} />}
          {t().moves[move]}
        </button>
      ))}
    </Surface>
  );
}

/** The moves that are not points. */
export const WORDED_MOVES = ['black', 'white', 'add', PASS] as const;
