import { writeFileSync } from 'node:fs';
import { CLASSIC_TARGET as GOAL } from '../core/games/pig/rules.ts';
import { type Chances, prospects, solve } from '../core/games/pig/solver.ts';

/** The turn totals at which the best move changes, starting from a roll. */
function changesAt(chances: Chances, mine: number, theirs: number): string {
  const changes: number[] = [];
  for (let total = 0; mine + total < GOAL; total++) {
    const { roll, hold } = prospects(chances, { mine, theirs, total });
    const wasHolding = changes.length % 2 === 1;
    if (hold > roll !== wasHolding) changes.push(total);
  }
  return changes.map((total) => `,${total}`).join('');
}

function runsAt(chances: Chances, mine: number): string {
  return Array.from({ length: GOAL }, (_, theirs) => changesAt(chances, mine, theirs))
    .flatMap((changes, theirs, all) => (changes === all[theirs - 1] ? [] : `[${theirs}${changes}]`))
    .join();
}

const chances = solve();
const rows = Array.from({ length: GOAL }, (_, mine) => `  [${runsAt(chances, mine)}],\n`);
writeFileSync(
  new URL('../core/games/pig/policy.generated.ts', import.meta.url),
  `// Written by \`node scripts/pig-policy.ts\`. policy.ts explains the format.
type Run = readonly [theirs: number, ...changes: number[]];

// biome-ignore format: one line for each score
export const POLICY: readonly (readonly Run[])[] = [
${rows.join('')}];
`,
);
