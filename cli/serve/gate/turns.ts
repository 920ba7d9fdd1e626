/** Runs a job once it has a turn. */
export type InTurn = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** A line in which only so many jobs are under way at once. */
export function takingTurns(atOnce: number, onIdle = (): void => {}): InTurn {
  const waiting: (() => void)[] = [];
  let jobs = 0;
  return async (job) => {
    if (++jobs > atOnce) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      waiting.shift()?.();
      if (--jobs === 0) onIdle();
    }
  };
}

/** A line for each address, so that a flood waits behind itself and ahead of nobody else. */
export function turnsByAddress(atOnce: number): (address: string) => InTurn {
  const lines = new Map<string, InTurn>();
  return (address) => (job) => {
    const inTurn = lines.get(address) ?? takingTurns(atOnce, () => lines.delete(address));
    lines.set(address, inTurn);
    return inTurn(job);
  };
}
