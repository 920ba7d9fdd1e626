import { useRef, useState } from 'preact/hooks';
import type { CasinoState } from '../../../core/games/craps/casino.ts';
import { crapsRules } from '../../../core/games/craps/rules.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { BoardProps } from '../board.ts';

interface MoveQueue {
  /** The table with this player's unanswered moves already made. */
  readonly shown: CasinoState;
  send(move: string): void;
}

/**
 * Chips are tapped faster than a slow line answers, so taps wait their turn here. A refusal, a
 * lost connection or a throw drops those still waiting: none is played into a changed position.
 */
export function useMoveQueue(props: BoardProps<unknown, CasinoState>): MoveQueue {
  const latest = useRef(props);
  latest.current = props;
  const [queue] = useState<string[]>([]);
  const [, redraw] = useState({});

  async function send(move: string): Promise<void> {
    redraw({});
    if (queue.push(move) > 1) return;
    const { seat, state } = latest.current;
    const unchanged = (): boolean =>
      latest.current.seat === seat && latest.current.state.throws === state.throws;
    while (queue[0] && unchanged() && (await latest.current.play(queue[0]))) queue.shift();
    queue.length = 0;
    redraw({});
  }

  const { state, seat, pending } = props;
  const shown = [pending, ...queue.slice(1)].reduce((before, move) => {
    const played = move && seat !== null && crapsRules.play(before, seat, move, 0);
    return played && !isRefused(played) ? (played.state as CasinoState) : before;
  }, state);
  return { shown, send };
}
