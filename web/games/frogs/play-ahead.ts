import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { FrogsOptions } from '../../../core/games/frogs/options.ts';
import { type FrogsState, frogsRules, type Pond, pondOf } from '../../../core/games/frogs/rules.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { BoardProps } from '../board.ts';

/**
 * Lets a player hop faster than the server answers. Nobody else can change their pond, so each
 * move is shown at once and sent in its turn. If one is not stored, those behind it are dropped.
 */
export function usePlayAhead(props: BoardProps<FrogsOptions, FrogsState>): {
  readonly pond: Pond | undefined;
  play(move: string): void;
} {
  const { state, seat, pending } = props;
  const ahead = useSignal<FrogsState | null>(null);
  const lastSent = useRef<Promise<boolean> | null>(null);
  const latest = useRef(props);
  latest.current = props;

  function after(before: FrogsState, move: string | null): FrogsState | null {
    const played = seat !== null && move !== null && frogsRules.play(before, seat, move, 0);
    return played && !isRefused(played) ? played.state : null;
  }

  const shown = (): FrogsState => ahead.value ?? after(state, pending) ?? state;

  async function play(move: string): Promise<void> {
    const played = after(shown(), move);
    ahead.value = played ?? ahead.value;
    const previous = lastSent.current;
    const sent = (async () => {
      if ((previous && !(await previous)) || latest.current.seat !== seat) return false;
      // An illegal move is passed on only for the page to explain, and holds nothing up.
      return (await latest.current.play(move)) || !played;
    })();
    lastSent.current = sent;
    await sent;
    if (lastSent.current !== sent) return;
    lastSent.current = null;
    ahead.value = null;
  }

  return { pond: seat === null ? undefined : pondOf(shown(), seat), play };
}
