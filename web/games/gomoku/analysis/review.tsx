import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { writeFragment } from '../../../../core/games/gomoku/records/formats/link.ts';
import { writeSgf } from '../../../../core/games/gomoku/records/formats/sgf/write.ts';
import { writableOf } from '../../../../core/games/gomoku/records/from-match.ts';
import { statedWinner, type Writable } from '../../../../core/games/gomoku/records/record.ts';
import { isPastOpening } from '../../../../core/games/gomoku/review.ts';
import { type GomokuState, gomokuRules } from '../../../../core/games/gomoku/rules.ts';
import { replay } from '../../../../core/records/replay.ts';
import type { PanelProps } from '../../board.ts';
import { Downloads } from '../save/downloads.tsx';
import { t } from '../strings/index.ts';
import { Evaluation } from './evaluation.tsx';
import { Graph } from './graph.tsx';

/** An opening's swaps and offers are comments, which only SGF can carry. */
function studyLink(game: Writable): string {
  const sgf = game.comments ? `&${new URLSearchParams({ sgf: writeSgf(game) })}` : '';
  return `/study#${writeFragment(game)}${sgf}`;
}

export default function Review({
  position,
  record,
  goTo,
}: PanelProps<GomokuOptions, GomokuState>): JSX.Element {
  const game = useMemo(() => writableOf(record), [record]);
  const link = useMemo(() => studyLink(game), [game]);
  const { state } = position;
  // An opening's choices and offers are moves of the match, but add no stone.
  const goToStone = (count: number): void =>
    goTo(replay(gomokuRules, record).findLastIndex(({ moves }) => moves.length === count));
  return (
    <div class="stack">
      <Graph
        game={game}
        winner={statedWinner(game)}
        shown={state.moves.length}
        goTo={goToStone}
        tryAgain={(count) => location.assign(`${link}&at=${count}&try`)}
      />
      <Evaluation position={state} isInOpening={!isPastOpening(state)} />
      <a class="button small" href={link}>
        {t().analysis.study}
      </a>
      <Downloads game={game} shown={state} />
    </div>
  );
}
