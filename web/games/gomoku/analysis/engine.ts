import type { Analysis } from '../../../../core/games/gomoku/engine/index.ts';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { keyOf } from '../marks.ts';
import type { EngineRequest } from './engine.worker.ts';

/** Node budgets, so that everyone who looks at a position is told the same. */
export const QUICK_NODES = 20_000;
export const NORMAL_NODES = 150_000;
export const DEEP_NODES = 400_000;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();
const known = new Map<string, Analysis>();

/** Sends a request to the engine's thread when it is free, unless `signal` has fired by then. */
export function askEngine<Answer>(request: EngineRequest, signal: AbortSignal): Promise<Answer> {
  const answer = queue.then(
    () =>
      new Promise<Answer>((resolve, reject) => {
        signal.throwIfAborted();
        worker ??= new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => {
          worker?.terminate();
          worker = undefined;
          reject(new Error('The engine stopped.'));
        };
        worker.postMessage(request);
      }),
  );
  queue = answer.catch(() => {});
  return answer;
}

/** The position's analysis, without the moves in `except`. A budget always gives the same one. */
export async function evaluate(
  position: Position,
  nodes: number,
  signal: AbortSignal,
  except: readonly string[] = [],
): Promise<Analysis> {
  const key = [keyOf(position), nodes, except].join(' ');
  const { size, rule, moves, given } = position;
  const request = { position: { size, rule, moves, given }, nodes, except };
  const analysis = known.get(key) ?? (await askEngine<Analysis>(request, signal));
  known.set(key, analysis);
  signal.throwIfAborted();
  return analysis;
}

/** How many moves the winner needs, from an analysis's `mateIn`. */
export function movesToFive(mateIn: number): number {
  return Math.ceil(Math.abs(mateIn) / 2);
}
