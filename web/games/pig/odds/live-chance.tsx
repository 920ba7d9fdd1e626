import type { JSX } from 'preact';
import type { Seat } from '../../../../core/game.ts';
import type { PigState } from '../../../../core/games/pig/rules.ts';
import { chanceOf } from '../../../../core/games/pig/solver.ts';
import { t } from '../strings/index.ts';
import { solvedChances } from './chances.ts';
import { percent } from './percent.ts';
import './odds.css';

export default function LiveChance(props: {
  readonly state: PigState;
  readonly seat: Seat;
}): JSX.Element | null {
  const chances = solvedChances();
  if (typeof chances === 'string') return null;
  return (
    <span class="pig-chance">
      {t().analysis.toWin(percent(chanceOf(chances, props.state, props.seat)))}
    </span>
  );
}
