import type { JSX } from 'preact';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import type { Pond } from '../../../core/games/frogs/pond.ts';
import { placeOf } from '../../../core/games/frogs/race.ts';
import { isStuck } from '../../../core/games/frogs/row.ts';
import { type FrogsState, timeOf } from '../../../core/games/frogs/rules.ts';
import { finishText } from '../../lib/stopwatch.ts';
import { Stones } from './stones.tsx';
import { t } from './strings/index.ts';

interface Props {
  readonly state: FrogsState;
  readonly ponds: readonly Pond[];
  readonly names: readonly string[];
}

/** Other racers' rows. They keep their order until the race is over, and then stand by rank. */
export function Rivals({ state, ponds, names }: Props): JSX.Element {
  const place = (pond: Pond): number => placeOf(state.ponds, pond);
  return (
    <ul class="frogs-rivals">
      {(state.result ? ponds.toSorted((a, b) => place(a) - place(b)) : ponds).map((pond) => {
        const timeMs = timeOf(state, pond);
        const hasWon = timeMs !== null && timeMs === state.timeMs;
        return (
          <li key={pond.seat} class={hasWon ? 'won' : pond.gaveUp && 'gave-up'}>
            <p>
              <bdi>{names[pond.seat]}</bdi>{' '}
              {timeMs === null ? (
                <span>{newsOf(pond)}</span>
              ) : (
                <b>{`${t().place(place(pond))} ${finishText(timeMs)}`}</b>
              )}
            </p>
            <Stones key={state.level} start={levelOf(state.level).row} path={pond.path} />
          </li>
        );
      })}
    </ul>
  );
}

function newsOf({ gaveUp, row, path }: Pond): string {
  if (gaveUp) return t().gaveUp;
  return isStuck(row) ? t().stuck : t().moveCount(path.length);
}
