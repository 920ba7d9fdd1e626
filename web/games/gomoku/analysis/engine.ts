import type { Analysis } from '../../../../core/games/gomoku/engine/index.ts';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { importPart } from '../../../lib/import-part.ts';
import { keyOf } from '../marks.ts';
import type { EngineRequest } from './engine.worker.ts';

/** Node budgets, so that everyone who looks at a position is told the same. */
export const QUICK_NODES = 20_000;
export const NORMAL_NODES = 150_000;
export const DEEP_NODES = 400_000;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();
const known = new Map<string, Analysis>();

/** The worker's next message. A worker that fails is ended, so that another can be started. */
function nextMessage<Message>(from: Worker): Promise<Message> {
  return new Promise((resolve, reject) => {
    from.onmessage = ({ data }) => resolve(data);
    from.onerror = () => {
      from.terminate();
      worker = undefined;
      reject(new Error('The engine stopped.'));
    };
  });
}

async function startWorker(): Promise<Worker> {
  const started = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  await nextMessage<'ready'>(started);
  return started;
}

/** Sends a request to the engine's thread when it is free, unless `signal` has fired by then. */
export function askEngine<Answer>(request: EngineRequest, signal: AbortSignal): Promise<Answer> {
  const answer = queue.then(async () => {
    signal.throwIfAborted();
    worker ??= await importPart(startWorker);
    worker.postMessage(request);
    return nextMessage<Answer>(worker);
  });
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
