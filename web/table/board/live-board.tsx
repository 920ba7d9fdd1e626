import type { ComponentChildren, JSX } from 'preact';
import { livePosition } from '../session/position.ts';
import { seatedNames } from '../session/title.ts';
import { Scoreboard, type Shown } from './scoreboard.tsx';
import './live-board.css';

/** A board that takes no moves. It fills a box whose size is set from outside. */
export function StillBoard(props: Shown & { readonly compact?: boolean }): JSX.Element {
  const { game, view, now, compact = false } = props;
  return (
    <div class="stage" inert={compact} aria-hidden={compact}>
      <game.Board
        {...livePosition(game, view, now)}
        seat={null}
        pending={null}
        compact={compact}
        strict={view.strict}
        tray={null}
        play={async () => false}
      />
    </div>
  );
}

/** A small board with its names and clocks, all a link to its table. It scales with its width. */
export function LiveBoard(
  props: Shown & {
    readonly isStale?: boolean;
    /** A caption. */
    readonly children?: ComponentChildren;
  },
): JSX.Element {
  const { game, view, now } = props;
  return (
    <div class="live-board">
      <div>
        <StillBoard game={game} view={view} now={now} compact />
        <Scoreboard game={game} view={view} now={now} isStale={props.isStale} />
        <a href={`/t/${view.id}`}>
          <span class="visually-hidden">{seatedNames(game, view)}</span> {props.children}
        </a>
      </div>
    </div>
  );
}
