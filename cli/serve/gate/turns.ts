/** Runs a job once its address has a turn. */
export type InTurn = <Result>(job: () => Promise<Result>) => Promise<Result>;

interface Line {
  /** Running and waiting. */
  jobs: number;
  readonly waiting: (() => void)[];
}

/**
 * Lets each address have only a few jobs under way. The rest wait here, behind their own, so a
 * flood never queues in workerd ahead of anyone else's move.
 */
export function takingTurns(atOnce: number): (address: string) => InTurn {
  const lines = new Map<string, Line>();
  return (address) => async (job) => {
    const line = lines.get(address) ?? { jobs: 0, waiting: [] };
    lines.set(address, line);
    if (++line.jobs > atOnce) await new Promise<void>((resolve) => line.waiting.push(resolve));
    try {
      return await job();
    } finally {
      line.waiting.shift()?.();
      if (--line.jobs === 0) lines.delete(address);
    }
  };
}
