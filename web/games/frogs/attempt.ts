import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import { isSolved } from '../../../core/games/frogs/row.ts';
import type { FrogsState, Pond } from '../../../core/games/frogs/rules.ts';
import { type Hint, hintFor } from '../../../core/games/frogs/solver.ts';
import { stored } from '../../lib/storage.ts';
import { bestTimes, keepIfBest } from './best-times.ts';

/** The table and timer that the latest hint was taken under. Kept, so that a reload wipes no slate. */
const helped = stored<string | null>('frogs.helped', null);

interface Attempt {
  /** The seat that this device last played. The board is given none once the match is over. */
  readonly playedAs: Seat | null;
  readonly hint: Hint | undefined;
  /** Absent where hints are not allowed. */
  readonly askForHint: (() => void) | undefined;
  readonly isBest: boolean;
}

/** A player's go at a level: their hints, and the best time that a go without any may set. */
export function useAttempt(state: FrogsState, pond: Pond | undefined): Attempt {
  const { level, timeMs, result } = state;
  const attempt = `${location.pathname} ${state.startedMs}`;
  const [hint, setHint] = useState<Hint>();
  useLayoutEffect(() => setHint(undefined), [pond?.row, attempt]);

  const played = useRef<{ seat: Seat; isOpen: boolean } | null>(null);
  if (pond) played.current = { seat: pond.seat, isOpen: true };
  useLayoutEffect(() => {
    if (!result || !played.current?.isOpen) return;
    played.current.isOpen = false;
    const hasWon = result.winners.includes(played.current.seat);
    if (helped.get() === attempt) helped.set(null);
    else if (hasWon && timeMs !== null) keepIfBest(level, timeMs);
  }, [result]);

  function askForHint(asking: Pond): void {
    helped.set(attempt);
    setHint(hintFor(levelOf(level).row, asking));
  }

  return {
    playedAs: played.current?.seat ?? null,
    hint,
    askForHint: pond && !state.race && !isSolved(pond.row) ? () => askForHint(pond) : undefined,
    isBest: bestTimes.get()[level] === timeMs,
  };
}
