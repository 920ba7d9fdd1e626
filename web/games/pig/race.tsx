import type { JSX } from 'preact';
import type { PigOptions } from '../../../core/games/pig/options.ts';
import { isSolved, type PigState, scoreOf, turnTotal } from '../../../core/games/pig/rules.ts';
import { useLazy } from '../../ui/lazy.ts';
import type { BoardProps } from '../board.ts';
import { t } from './strings/index.ts';
import './race.css';

const liveChance = (): Promise<typeof import('./odds/live-chance.tsx')> =>
  import('./odds/live-chance.tsx');

/** A lane for each player: banked points solid, the turn's total striped, a pig at the front. */
export function Race({
  state,
  names,
  analysis,
  pending,
}: BoardProps<PigOptions, PigState>): JSX.Element {
  const hasOdds = analysis && !state.result && isSolved(state.target, state.order.length);
  const Chance = useLazy(hasOdds ? liveChance : undefined);
  const share = (points: number): number => Math.min(1, points / state.target);
  return (
    <ul
      class="pig-race"
      aria-label={t().firstTo(state.target)}
      style={{ '--lanes': state.order.length }}
    >
      {state.order.toSorted().map((seat) => {
        const hasDie = !state.result && state.turn.seat === seat;
        const total = hasDie ? turnTotal(state.turn) : 0;
        const reach = scoreOf(state, seat) + total;
        const score = pending === 'hold' ? reach : scoreOf(state, seat);
        return (
          <li key={seat} aria-current={hasDie || state.result?.winners.includes(seat)}>
            <span class="pig-name">
              <bdi>{names[seat]}</bdi> {Chance && <Chance state={state} seat={seat} />}
            </span>
            <span class="pig-lane" style={{ '--banked': share(score), '--reach': share(reach) }}>
              <Piglet />
            </span>
            <span class="pig-score">
              <b>{score}</b> {reach > score && <small>+{total}</small>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Piglet(): JSX.Element {
  return (
    <svg
      viewBox="0 0 40 30"
      aria-hidden="true"
      stroke="#8f3f4a"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d="M7 13C1 14 1 7 4 8s0 5-3 3" fill="none" stroke="#f7b3b5" stroke-width="1.5" />
      <path d="m11 21-3 7h4l4-5m7 0 3 5h4l-2-7" fill="#e9929b" />
      <ellipse cx="20" cy="15" rx="14.5" ry="10.5" fill="#f7b3b5" />
      <path d="M23 8q-1-5 1-7 5 2 5 7" fill="#e9929b" />
      <rect x="32" y="11.5" width="6" height="8" rx="2.5" fill="#e9929b" />
      <path d="M29 12h0" stroke="#2c2118" stroke-width="2.6" />
      <path d="M35.5 14.5v2M27 19q2 2 4 1" fill="none" />
    </svg>
  );
}
