import { cpus, totalmem } from 'node:os';

/** Milliseconds on a clock that all processes of a machine share. */
export function now() {
  return Number(process.hrtime.bigint()) / 1e6;
}

export async function timed(task) {
  const startedAt = now();
  await task();
  return now() - startedAt;
}

/** The durations of `count` runs, one after another. */
export async function sample(count, task) {
  const durations = [];
  for (let run = 0; run < count; run++) durations.push(await timed(() => task(run)));
  return durations;
}

function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

export function median(values) {
  return percentile(values, 50);
}

/** Three significant digits, or a whole number. */
export function figure(value) {
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', digits);
}

/** p50 / p99. */
export function spread(values) {
  return `${figure(median(values))} / ${figure(percentile(values, 99))}`;
}

/** Prints rows of like objects as a Markdown table, ready for the docs. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const text = (cell) => (typeof cell === 'number' ? figure(cell) : cell);
  const lines = [headings, ...rows.map((row) => Object.values(row).map(text))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const line of lines) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}

export function printMachine() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus().length} cores of ${cpus()[0].model}, ${memory}, Node ${process.version}`);
}
