// The long run: `npm run test:kills`.
import { playUnderFire } from './under-fire.ts';

const load = { tables: 100, kills: 50 };
const { acknowledged, matches, problems } = await playUnderFire(load);
for (const problem of problems) console.error(problem);
console.log(
  `${load.kills} kills with ${load.tables} tables in play: ${acknowledged} moves acknowledged in ${matches} matches, ${problems.length} problems.`,
);
process.exitCode = problems.length > 0 ? 1 : 0;
