import type { Refused } from '../../core/refusal.ts';
import { refuse } from '../../core/table/client-refusals.ts';

/** Gives a new worker its one job. It fails if the worker's script cannot be fetched. */
export function inWorker<Job, Answer>(worker: Worker, job: Job): Promise<Answer | Refused> {
  return new Promise<Answer | Refused>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(refuse('connection-lost'));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** The other end of `inWorker`. A job throws only if the server has sent nonsense. */
export function takeJob<Job, Answer>(work: (job: Job) => Promise<Answer>): void {
  addEventListener('message', async ({ data }) => {
    postMessage(await work(data).catch(() => refuse('server-error')));
  });
}
