import { readFileSync } from 'node:fs';

const CHECK_EVERY_MS = 200;
/** What `npx tableside` and `npm start` run. Versions of npm quote the name differently. */
const OUR_SCRIPT = /^(['"]?tableside\b|node dist\/cli\/main\.js)/;

/** npm runs us through a shell that passes no signal on, so ending npm would leave us running. */
export function stopWithNpm(stop: () => void): void {
  if (!OUR_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
  const first = lineage();
  setInterval(() => lineage() !== first && stop(), CHECK_EVERY_MS).unref();
}

/** Our parent, and its parent if it is that shell. An orphan is given another. */
function lineage(): string {
  const { ppid } = process;
  try {
    return `${ppid} ${/\(sh\) . (\d+)/.exec(readFileSync(`/proc/${ppid}/stat`, 'utf8'))?.[1]}`;
  } catch {
    // Only Linux has /proc. The shell of macOS steps aside, so there npm is the parent.
    return String(ppid);
  }
}
