import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { writeFragment } from '../../../../core/games/gomoku/records/formats/link.ts';
import { writableOf } from '../../../../core/games/gomoku/records/from-match.ts';
import { statedWinner } from '../../../../core/games/gomoku/records/record.ts';
import { type GomokuState, gomokuRules } from '../../../../core/games/gomoku/rules.ts';
import { replay } from '../../../../core/records/replay.ts';
import type { PanelProps } from '../../board.ts';
import { Downloads } from '../save/downloads.tsx';
import { t } from '../strings/index.ts';
import { Evaluation } from './evaluation.tsx';
import { Graph } from './graph.tsx';

export default function Review({
  position,
  record,
  goTo,
}: PanelProps<GomokuOptions, GomokuState>): JSX.Element {
  const game = useMemo(() => writableOf(record), [record]);
  const { state } = position;
  // The choices of Swap2 are moves of the match, but add no stone.
  const goToStone = (count: number): void =>
    goTo(replay(gomokuRules, record).findLastIndex(({ moves }) => moves.length === count));
  return (
    <div class="stack">
      <Graph game={game} winner={statedWinner(game)} shown={state.moves.length} goTo={goToStone} />
      <Evaluation position={state} />
      <a class="button small" href={`/study#${writeFragment(game)}`}>
        {t().analysis.study}
      </a>
      <Downloads game={game} shown={state} />
    </div>
  );
}
