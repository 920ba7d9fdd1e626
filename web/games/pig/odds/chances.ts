import { signal } from '@preact/signals';
import type { Chances } from '../../../../core/games/pig/solver.ts';

const solution = signal<Chances | 'solving' | 'failed'>('solving');
let worker: Worker | undefined;

/** The first call starts solving, off the main thread. Callers are drawn again when it is done. */
export function solvedChances(): Chances | 'solving' | 'failed' {
  if (!worker) {
    worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Chances>) => {
      solution.value = data;
      worker?.terminate();
    };
    worker.onerror = () => {
      solution.value = 'failed';
    };
  }
  return solution.value;
}
