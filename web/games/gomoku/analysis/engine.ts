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
const known = new Map<string, { readonly nodes: number; readonly analysis: Analysis }>();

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

/** The position's analysis at this budget, or a deeper one if there is one already. */
export async function evaluate(
  position: Position,
  nodes: number,
  signal: AbortSignal,
): Promise<Analysis> {
  const key = keyOf(position);
  const earlier = known.get(key);
  if (earlier && earlier.nodes >= nodes) return earlier.analysis;
  const { size, rule, moves, given } = position;
  const analysis = await askEngine<Analysis>(
    { position: { size, rule, moves, given }, nodes },
    signal,
  );
  if (nodes > (known.get(key)?.nodes ?? 0)) known.set(key, { nodes, analysis });
  signal.throwIfAborted();
  return analysis;
}
