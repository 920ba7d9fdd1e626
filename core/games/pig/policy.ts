import { POLICY } from './policy.generated.ts';
import type { Position } from './solver.ts';

/**
 * Whether perfect play holds. `POLICY[mine]` lists runs of rival scores, each as the score at which
 * it begins and then the turn totals at which the best move changes: `[57,29,98]` rolls below 29,
 * holds from 29 and rolls again from 98. One threshold would not do, as a total just short of the
 * goal is worth another roll.
 */
export function shouldHold({ mine, theirs, total }: Position): boolean {
  const [, ...changes] = POLICY[mine]?.findLast((run) => run[0] <= theirs) ?? [];
  return changes.filter((change) => change <= total).length % 2 === 1;
}
