import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PigOptions } from '../../../../core/games/pig/options.ts';
import { type Review, review } from '../../../../core/games/pig/review.ts';
import { isSolved, type PigState } from '../../../../core/games/pig/rules.ts';
import type { Chances } from '../../../../core/games/pig/solver.ts';
import type { PanelProps } from '../../board.ts';
import { t } from '../strings/index.ts';
import { solvedChances } from './chances.ts';
import { Curve } from './curve.tsx';
import './odds.css';

export type Props = PanelProps<PigOptions, PigState>;

/** The curve of a match and whatever follows it, or the reason why there is none. */
export function Judged(
  props: Props & { children(review: Review, chances: Chances): ComponentChildren },
): JSX.Element {
  const { record } = props;
  const chances = isSolved(record.options.target, record.players.length)
    ? solvedChances()
    : 'unsolved';
  const judged = useMemo(
    () => typeof chances !== 'string' && review(chances, record),
    [chances, record],
  );
  return (
    <div class="pig-odds stack">
      <h2>{t().analysis.chances}</h2>
      {typeof chances === 'string' ? (
        <p class="muted">{t().analysis[chances]}</p>
      ) : (
        judged && (
          <>
            <Curve {...props} review={judged} />
            {props.children(judged, chances)}
            <p class="muted">{t().analysis.method}</p>
          </>
        )
      )}
    </div>
  );
}
