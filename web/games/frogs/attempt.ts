import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import type { Pond } from '../../../core/games/frogs/pond.ts';
import { isSolved } from '../../../core/games/frogs/row.ts';
import { type FrogsState, pondOf, timeOf } from '../../../core/games/frogs/rules.ts';
import { type Hint, hintFor } from '../../../core/games/frogs/solver.ts';
import { stored } from '../../lib/storage.ts';
import type { BoardProps } from '../board.ts';
import { bestTimes, keepIfBest } from './best-times.ts';

/** This device's latest attempt at a table. It is stored, so that a reload forgets no hint or time. */
interface Played {
  readonly id: string;
  readonly seat: Seat;
  readonly hinted?: true;
}

interface Attempt {
  /** The seat that this device played. The board is given none once the match is over. */
  readonly playedAs: Seat | undefined;
  readonly hint: Hint | undefined;
  /** Absent where hints are not allowed. */
  readonly askForHint: (() => void) | undefined;
  readonly isBest: boolean;
}

/**
 * A player's attempt at a level, which lasts until a restart or the end of the match: their hints,
 * and the best time that it may set if it had none. `own` is their pond as it is shown.
 */
export function useAttempt(
  { state, live, seat, pending, strict }: BoardProps<unknown, FrogsState>,
  own: Pond | undefined,
): Attempt {
  const { level } = state;
  const id = `${live?.match} ${state.startedMs}`;
  const latest = useMemo(
    () => stored<Played | null>(`frogs.attempt.${live?.tableId}`, null),
    [live?.tableId],
  );
  const played = latest.get()?.id === id ? latest.get() : null;
  const pond = played && pondOf(state, played.seat);
  const timeMs = pond && !played.hinted ? timeOf(state, pond) : null;

  useLayoutEffect(() => {
    if (timeMs !== null) keepIfBest(level, timeMs);
    if (seat !== null && seat !== played?.seat) latest.set({ id, seat });
  }, [id, seat, timeMs]);

  const [hint, setHint] = useState<Hint>();
  useLayoutEffect(() => setHint(undefined), [own?.row, id]);
  function askForHint(asking: Pond): void {
    latest.set({ id, seat: asking.seat, hinted: true });
    setHint(hintFor(levelOf(level).row, asking));
  }
  // Until a restart is confirmed, a hint would be charged to the attempt before it.
  const mayAsk = own && !state.race && !strict && !isSolved(own.row) && pending !== 'restart';

  return {
    playedAs: played?.seat,
    hint,
    askForHint: mayAsk ? () => askForHint(own) : undefined,
    isBest: bestTimes.get()[level] === timeMs,
  };
}
