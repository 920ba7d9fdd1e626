import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI } from '../../support/server.ts';
import { median, sample, timed } from '../support/figures.ts';

/** A wait is `{ms}`. One in a page has its longest `freezeMs` too. */
export async function typical(task, runs = 5) {
  return { ms: median(await sample(runs, task)) };
}

export async function once(task) {
  return { ms: await timed(task) };
}

export function command(...args) {
  return once(() => promisify(execFile)(process.execPath, [CLI, ...args]));
}

export async function inPage(tab, waited) {
  return { ms: await waited, freezeMs: await tab.freeze() };
}

/** Taps a control, and waits for the file that it saves. */
export async function download(tab, control) {
  const saved = () =>
    Promise.all([tab.page.waitForEvent('download'), tab.press(control, ['body'])]);
  return inPage(tab, timed(saved));
}
