import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { View } from '../../../core/table/view.ts';
import { useShowMore } from '../../lib/use-show-more.ts';
import { useSteps } from '../../lib/use-steps.ts';
import { LiveBoard } from '../../table/board/live-board.tsx';
import { t } from '../../tournament/strings/index.ts';
import { Placeholder } from '../../ui/loading.tsx';
import type { Props, Tournament } from './session.ts';
import { ShowMore } from './show-more.tsx';

const BOARDS_AT_ONCE = 32;
const BOARDS_A_FRAME = 4;

export interface NumberedBoard {
  /** From 1. */
  readonly number: number;
  readonly view: View;
}

/** The present round's boards that have arrived, in the order of their pairing. */
export function boardsOf({ view, feed }: Tournament): NumberedBoard[] {
  return view.pairings
    .filter(({ round, table }) => round === view.round && table)
    .flatMap(({ table }, index) => {
      const board = feed.topics.boards?.[table ?? ''];
      return board ? { number: index + 1, view: board } : [];
    });
}

export function Wall({ tournament }: Props): JSX.Element {
  const boards = boardsOf(tournament);
  const [count, showMore] = useShowMore(boards.length, BOARDS_AT_ONCE);
  if (!tournament.feed.topics.boards) return <Placeholder pending="loading" />;
  return (
    <div>
      <Boards tournament={tournament} boards={boards.slice(0, count)} />
      {showMore && <ShowMore onClick={showMore} />}
    </div>
  );
}

export function Boards(props: Props & { readonly boards: readonly NumberedBoard[] }): JSX.Element {
  const drawn = useSteps(props.boards.length, BOARDS_A_FRAME);
  return (
    <ul class="wall" aria-label={t().tabs.boards}>
      {props.boards.slice(0, drawn).map((board) => (
        <li key={board.view.id}>
          <Board tournament={props.tournament} {...board} />
        </li>
      ))}
    </ul>
  );
}

/** A move draws its own board again, and no other. */
function Board({ tournament: { game, feed }, number, view }: Props & NumberedBoard): JSX.Element {
  return useMemo(
    () => (
      <LiveBoard game={game} view={view} now={feed.serverNow} isStale={!feed.live}>
        <span>{t().board(number)}</span> <span>{view.result && t().replay}</span>
      </LiveBoard>
    ),
    [view, feed.live, feed.serverNow, t()],
  );
}
