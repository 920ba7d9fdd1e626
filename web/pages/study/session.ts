import { batch, computed, signal } from '@preact/signals';
import { USUAL_SIZE } from '../../../core/games/gomoku/grid.ts';
import {
  endingOf,
  findWinningLine,
  gridOf,
  type Position,
} from '../../../core/games/gomoku/position.ts';
import { writeFragment } from '../../../core/games/gomoku/records/formats/link.ts';
import type { Assumptions, GameRecord } from '../../../core/games/gomoku/records/record.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../../../core/games/gomoku/rules.ts';
import { isRefused, type Refusal } from '../../../core/refusal.ts';
import type { ReadRequest } from './reader.worker.ts';

export const MAX_GAMES = 10_000;

const BLANK: GameRecord = {
  size: USUAL_SIZE,
  rule: 'freestyle',
  moves: [],
  given: 0,
  winner: null,
};

export const games = signal<readonly GameRecord[]>([BLANK]);
export const gameIndex = signal(0);
export const game = computed(() => games.value[gameIndex.value] ?? BLANK);

/** All the moves of a line that was tried instead of the game's. */
export const variation = signal<readonly string[] | null>(null);
export const line = computed((): Position => {
  const { size, rule, moves, given } = game.value;
  return { size, rule, given, moves: variation.value ?? moves };
});

/** How many of the line's moves are on the board. */
export const shown = signal(0);

/** What the board shows, as a match between two seats that both belong to the student. */
export const state = computed((): GomokuState => {
  const position = { ...line.value, moves: line.value.moves.slice(0, shown.value) };
  const grid = gridOf(position);
  const reason = findWinningLine(grid, position.size, position.rule)
    ? 'five'
    : endingOf(position, grid);
  return {
    ...position,
    opening: 'free',
    phase: 'play',
    seats: [0, 1],
    result: reason && { winners: [], reason },
  };
});

export const fragment = computed(() => {
  const at = shown.value < line.value.moves.length ? `&at=${shown.value}` : '';
  return writeFragment(line.value) + at;
});

export const activity = signal<'idle' | 'reading' | 'failed'>('idle');

/** Why the last thing offered gave no game. The board then keeps what it had. */
export const rejection = signal<GameRecord['problem']>(undefined);

let sources: ReadRequest['sources'] = [];
let assumed: Assumptions = {};
let reader: Worker | undefined;

export function goTo(count: number): void {
  shown.value = Math.max(line.value.given, Math.min(count, line.value.moves.length));
}

export function selectGame(index: number, count = Infinity): void {
  batch(() => {
    gameIndex.value = Math.max(0, Math.min(index, games.value.length - 1));
    variation.value = null;
    rejection.value = undefined;
    goTo(count);
  });
}

/** Returns to the game at the move where the variation left it. */
export function leaveVariation(): void {
  const fork = line.value.moves.findIndex((move, ply) => move !== game.value.moves[ply]);
  selectGame(gameIndex.value, fork);
}

export function tryMove(move: string): Refusal | null {
  const played = gomokuRules.play(state.value, seatToMove(state.value), move, 0);
  if (isRefused(played)) return played.error;
  const { moves } = played.state;
  batch(() => {
    if (line.value.moves[shown.value] !== played.move) {
      variation.value = moves.every((each, ply) => each === game.value.moves[ply]) ? null : moves;
    }
    shown.value = moves.length;
  });
  return null;
}

export function clear(settings: Pick<Position, 'size' | 'rule'> = game.value): void {
  reader?.terminate();
  sources = [];
  batch(() => {
    activity.value = 'idle';
    games.value = [{ ...BLANK, size: settings.size, rule: settings.rule }];
    selectGame(0);
  });
}

/**
 * Reads pasted text, files or a link on another thread, since a large file takes seconds. `show`
 * picks what the board shows of the games that were found.
 */
export function open(
  from: ReadRequest['sources'],
  show: () => void = () => selectGame(0),
  assumptions: Assumptions = {},
): void {
  reader?.terminate();
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  reader = worker;
  activity.value = 'reading';
  worker.onerror = () => {
    activity.value = 'failed';
  };
  worker.onmessage = ({ data }: MessageEvent<GameRecord[]>) => {
    worker.terminate();
    const code = data.length === 1 ? data[0]?.problem?.code : undefined;
    batch(() => {
      activity.value = 'idle';
      if (code === 'no-game' || code === 'too-large' || code === 'bad-size') {
        rejection.value = { code };
        return;
      }
      sources = from;
      assumed = assumptions;
      games.value = data;
      show();
    });
  };
  worker.postMessage({
    sources: from,
    assumed: assumptions,
    limit: MAX_GAMES,
  } satisfies ReadRequest);
}

/** Reads the record again under another rule or size, keeping what stays legal of a variation. */
export function assume(change: Assumptions, done?: () => void): void {
  const tried = variation.value?.slice(line.value.given);
  function restore(): void {
    selectGame(gameIndex.value, tried ? 0 : Infinity);
    for (const move of tried ?? []) if (tryMove(move)) break;
    done?.();
  }
  if (sources.length > 0) {
    open(sources, restore, { ...assumed, ...change });
  } else {
    clear({ size: change.size ?? game.value.size, rule: change.rule ?? game.value.rule });
    restore();
  }
}
