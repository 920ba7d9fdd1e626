import { figure, printTable } from './figures.ts';

/** A target has a `name`, a measured `value`, and `atMost` or `atLeast`. */
export const required = (name, value, bound) => ({ name, value, ...bound, isRequired: true });
export const goal = (name, value, bound) => ({ name, value, ...bound, isRequired: false });

function isMet({ value, atMost = Infinity, atLeast = 0 }) {
  return value <= atMost && value >= atLeast;
}

/** Prints the verdicts and ends the run. With `--check`, it fails if a required target is missed. */
export function finish(targets) {
  printTable(
    'Targets',
    targets.map((target) => ({
      Measure: target.name,
      Kind: target.isRequired ? 'required' : 'goal',
      Target: 'atMost' in target ? `≤ ${figure(target.atMost)}` : `≥ ${figure(target.atLeast)}`,
      Measured: target.value,
      Verdict: isMet(target) ? 'met' : 'missed',
    })),
  );
  const missed = targets.filter((one) => one.isRequired && !isMet(one)).map(({ name }) => name);
  console.log(
    missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nAll that is required is met.',
  );
  process.exit(process.argv.includes('--check') && missed.length > 0 ? 1 : 0);
}
