import { createInterface } from 'node:readline';
import { Brain } from './brain.ts';

/** Speaks the Gomocup protocol on standard input and output, until `END` or the end of input. */
export async function runEngine(): Promise<void> {
  const brain = new Brain(() => performance.now());
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = brain.answer(line);
    if (answer !== null) process.stdout.write(`${answer}\n`);
    if (brain.ended) break;
  }
  // A manager keeps the pipe open until the engine has gone.
  process.stdin.destroy();
}
