import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import type { FrogsState, Pond } from '../../../core/games/frogs/rules.ts';
import { type Hint, hintFor } from '../../../core/games/frogs/solver.ts';
import { stored } from '../../kit/storage.ts';
import { bestTimes, keepIfBest } from './best-times.ts';

/** The table and timer that the latest hint was taken under. Kept, so that a reload wipes no slate. */
const helped = stored<string | null>('frogs.helped', null);

/** A player's go at a level: their hints, and the best time that a go without any may set. */
export function useAttempt(
  state: FrogsState,
  pond: Pond | undefined,
): { readonly hint?: Hint; readonly askForHint?: () => void; readonly isBest: boolean } {
  const { level, timeMs, result } = state;
  const attempt = `${location.pathname} ${state.startedMs}`;
  const [given, setGiven] = useState<Hint>();
  useLayoutEffect(() => setGiven(undefined), [pond?.row, attempt]);

  // The board has no seat once the match is over.
  const playedAs = useRef<Seat | null>(null);
  playedAs.current = pond?.seat ?? playedAs.current;
  useLayoutEffect(() => {
    if (!result) return;
    const hasWon = result.winners.some((seat) => seat === playedAs.current);
    if (helped.get() === attempt) helped.set(null);
    else if (hasWon && timeMs !== null) keepIfBest(level, timeMs);
    playedAs.current = null;
  }, [result]);

  return {
    hint: given,
    isBest: bestTimes.get()[level] === timeMs,
    ...(pond &&
      !state.race && {
        askForHint() {
          helped.set(attempt);
          setGiven(hintFor(levelOf(level).row, pond));
        },
      }),
  };
}
