import type { JSX } from 'preact';
import type { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { isPastOpening } from '../../../../core/games/gomoku/review.ts';
import type { GomokuState } from '../../../../core/games/gomoku/rules.ts';
import type { PanelProps } from '../../board.ts';
import { t } from '../strings/index.ts';
import { Evaluation } from './evaluation.tsx';

export default function LiveAnalysis({
  position,
}: PanelProps<GomokuOptions, GomokuState>): JSX.Element {
  return (
    <div class="stack">
      <Evaluation position={position.state} isInOpening={!isPastOpening(position.state)} />
      <p class="muted">{t().analysis.local}</p>
    </div>
  );
}
