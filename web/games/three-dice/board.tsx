import type { JSX } from 'preact';
import type { ThreeDiceOptions } from '../../../core/games/three-dice/options.ts';
import {
  lastThrow,
  type ThreeDiceState,
  threeDiceRules,
  throwCount,
} from '../../../core/games/three-dice/rules.ts';
import { useKeys } from '../../lib/keys.ts';
import { Dice } from '../../ui/dice.tsx';
import type { BoardProps } from '../board.ts';
import { RollButton } from '../roll-button.tsx';
import { Counts, Standings } from './standings.tsx';
import { t } from './strings/index.ts';
import { handName } from './words.ts';
import './board.css';

export function Board(props: BoardProps<ThreeDiceOptions, ThreeDiceState>): JSX.Element {
  const { state, names, seat, pending, compact, play } = props;
  const last = lastThrow(state);
  const throws = throwCount(state);
  const moves = seat === null || pending ? [] : threeDiceRules.moves(state, seat);
  const stop = moves.includes('stop') ? () => play('stop') : undefined;
  const shaking = pending === 'roll';
  useKeys({ s: stop });

  return (
    <div
      class={`felt three-dice ${compact ? 'three-dice-compact' : ''}`}
      style={{ '--dice': state.dice }}
    >
      <div class="three-dice-throw">
        <p class="three-dice-thrower">
          <bdi>{last && !state.solo && !shaking ? names[last.seat] : ''}</bdi>
        </p>
        <Dice faces={last?.dice ?? Array(state.dice).fill(0)} throwId={throws} shaking={shaking} />
        <p key={throws} class={`three-dice-hand ${last ? '' : 'three-dice-unthrown'}`}>
          {shaking ? '' : last ? handName(last.dice) : state.solo ? '' : t().bestHandScores}
        </p>
      </div>
      {!compact && (state.solo ? <Counts state={state} /> : <Standings {...props} />)}
      {seat !== null && (
        <div class="row three-dice-actions">
          <RollButton ready={moves.includes('roll')} onRoll={() => play('roll')}>
            {t().roll}
          </RollButton>
          {state.solo && (
            <button type="button" class="button" aria-disabled={!stop} onClick={stop}>
              {t().stop} <kbd>S</kbd>
            </button>
          )}
        </div>
      )}
    </div>
  );
}
