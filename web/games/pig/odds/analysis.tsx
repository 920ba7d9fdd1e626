import type { JSX } from 'preact';
import { positionOf, prospects } from '../../../../core/games/pig/solver.ts';
import { t } from '../strings/index.ts';
import { Judged, type Props } from './judged.tsx';
import { percent } from './percent.ts';

/** For spectators: the curve so far, and what each move is worth to the player with the die. */
export default function Analysis(props: Props): JSX.Element {
  const { state, names } = props.position;
  return (
    <Judged {...props}>
      {(_, chances) => {
        const { roll, hold } = prospects(chances, positionOf(state));
        return (
          <p>
            <bdi>{names[state.turn.seat]}</bdi> {t().analysis.choice(percent(roll), percent(hold))}{' '}
            <b>{hold > roll ? t().analysis.holdIsBest : t().analysis.rollIsBest}</b>
          </p>
        );
      }}
    </Judged>
  );
}
