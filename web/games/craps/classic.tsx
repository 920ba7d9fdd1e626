import type { JSX } from 'preact';
import { type ClassicState, roundOf } from '../../../core/games/craps/classic.ts';
import { POINTS } from '../../../core/games/craps/throw.ts';
import type { BoardProps } from '../board.ts';
import { RollButton } from '../roll-button.tsx';
import { Puck } from './chip.tsx';
import { t } from './strings/index.ts';
import { LastThrow } from './throw.tsx';
import { pointName, throwName } from './words.ts';
import './classic.css';

export function Classic(props: BoardProps<unknown, ClassicState>): JSX.Element {
  const { state, names, seat, pending, compact, result, play } = props;
  const { point, last, rounds, decided } = state;
  const [only, another] = state.players;
  return (
    <div class="felt craps-classic">
      <p class="craps-round">
        {t().round(Math.min(roundOf(state), rounds), rounds)}
        {only && !another && <b>{t().tally(only.wins, only.losses)}</b>}
        {decided && decided.shooter !== last?.shooter && (
          <small>
            <bdi>{names[decided.shooter]}</bdi>: {throwName(decided, 'classic')}
          </small>
        )}
      </p>
      {!point && <Puck on={false} />}
      <div class="craps-points" aria-hidden="true">
        {POINTS.map((number) => (
          <span key={number} class={number === point ? 'craps-point' : undefined}>
            {number}
            {number === point && <Puck on />}
          </span>
        ))}
      </div>
      <div class="craps-throw">
        <p>
          <bdi>{last && !pending && state.players.length > 1 ? names[last.shooter] : ''}</bdi>
        </p>
        <LastThrow state={state} shaking={pending === 'roll'} />
      </div>
      {!compact && !result && (
        <p>
          <b>{pointName(point)}</b> · {point ? t().pointAim : t().comeOutAim}
        </p>
      )}
      {seat !== null && (
        <RollButton ready={seat === state.shooter && !pending} onRoll={() => play('roll')}>
          {t().roll}
        </RollButton>
      )}
    </div>
  );
}
