import type { JSX } from 'preact';
import { stepOf } from '../../../core/games/gomoku/openings/machine.ts';
import type { GomokuOptions } from '../../../core/games/gomoku/options.ts';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../../../core/games/gomoku/rules.ts';
import { isolated } from '../../i18n/translate.ts';
import type { BoardProps } from '../board.ts';
import { playedAhead } from '../play-ahead.ts';
import { Choices } from './choices.tsx';
import { marksOf, openingMarksOf } from './marks.ts';
import { Picture } from './picture.tsx';
import { t } from './strings/index.ts';
import { Surface } from './surface.tsx';
import { captionOf } from './words.ts';

export function Board(props: BoardProps<GomokuOptions, GomokuState>): JSX.Element {
  const { seat, pending, result, names, strict, play } = props;
  const state = playedAhead(gomokuRules, props.state, seat, pending);
  const opening = result ? undefined : openingMarksOf(state);
  if (props.compact) {
    return (
      <div class="gomoku-board">
        <Picture position={state} marks={{ ...marksOf(state, false), opening }} bare />
      </div>
    );
  }

  const legal = seat === null || pending ? [] : gomokuRules.moves(state, seat);
  const step = result ? undefined : stepOf(state);
  const isChoice = step?.kind === 'choice';
  const marks = { ...marksOf(state, !result), opening };
  return (
    <Surface
      position={state}
      marks={strict ? { ...marks, threats: [] } : marks}
      legal={isChoice ? [] : legal}
      confirmsTouch
      confirmation={step?.kind === 'offer' || step?.kind === 'pick' ? t()[step.kind] : undefined}
      withoutHints={strict}
      onPlay={play}
      tray={props.tray}
      caption={result ? undefined : captionOf(state, isolated(names[seatToMove(state)]))}
      choices={
        isChoice && <Choices key={state.phase} step={step} isOpen={legal.length > 0} play={play} />
      }
    >
      {props.actions}
      {seat !== null && state.rule === 'renju' && !step && (
        <button
          type="button"
          class="button small gomoku-choice"
          aria-disabled={!legal.includes(PASS)}
          // A second tap must not pass again once the computer has answered.
          data-meaning={props.ply}
          onClick={() => play(PASS)}
        >
          {t().moves.pass}
        </button>
      )}
    </Surface>
  );
}
