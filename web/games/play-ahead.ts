import { useRef, useState } from 'preact/hooks';
import type { Rules, Seat } from '../../core/game.ts';
import { isRefused } from '../../core/refusal.ts';
import type { BoardProps } from './board.ts';

type Judge<State> = Pick<Rules<unknown, State>, 'play'>;

/** The state with a move made ahead of the server. An absent or illegal move changes nothing. */
export function playedAhead<State>(
  rules: Judge<State>,
  state: State,
  seat: Seat | null,
  move: string | null,
): State {
  const played = move && seat !== null && rules.play(state, seat, move, 0);
  return played && !isRefused(played) ? played.state : state;
}

/**
 * Lets a player move faster than the server answers: each move is shown at once and sent in its
 * turn. Those still waiting are dropped if one is not stored, or if the seat or `stage` changes.
 */
export function usePlayAhead<State>(
  rules: Judge<State>,
  props: Pick<BoardProps<unknown, State>, 'state' | 'seat' | 'pending' | 'play'>,
  stage?: number,
): { readonly shown: State; play(move: string): void } {
  const { state, seat, pending } = props;
  const [queue] = useState<{ readonly move: string; readonly isLegal: boolean }[]>([]);
  const [, redraw] = useState({});
  const context = `${seat} ${stage}`;
  const latest = useRef({ context, send: props.play });
  latest.current = { context, send: props.play };

  // The head of the queue is either `pending` or already part of the state.
  const shown = [pending, ...queue.slice(1).map(({ move }) => move)].reduce(
    (before, move) => playedAhead(rules, before, seat, move),
    state,
  );

  async function play(move: string): Promise<void> {
    redraw({});
    if (queue.push({ move, isLegal: playedAhead(rules, shown, seat, move) !== shown }) > 1) return;
    while (queue[0] && latest.current.context === context) {
      // An illegal move is passed on only for the page to explain, and holds nothing up.
      if (!(await latest.current.send(queue[0].move)) && queue[0].isLegal) break;
      queue.shift();
    }
    queue.length = 0;
    redraw({});
  }

  return { shown, play };
}
