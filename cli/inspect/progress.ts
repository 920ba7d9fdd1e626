import { printable } from '../../core/printable.ts';

/** A file that is read sooner than this shows no progress at all. */
const INTERVAL_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** A line on standard error that says how much of a file has been read, if that is a terminal. */
export class Progress {
  readonly #name: string;
  #dueMs = performance.now() + INTERVAL_MS;
  #isShown = false;

  constructor(name: string) {
    // Cut short, since a line that wraps cannot be erased.
    this.#name = printable(name).slice(-30);
  }

  show(share: number): void {
    if (!process.stderr.isTTY || performance.now() < this.#dueMs) return;
    process.stderr.write(`${ERASE_LINE}Reading ${this.#name}: ${Math.floor(100 * share)}%`);
    this.#isShown = true;
    this.#dueMs = performance.now() + INTERVAL_MS;
  }

  /** Clears the line if a game is about to be printed over it. */
  makeRoom(): void {
    if (process.stdout.isTTY) this.clear();
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(ERASE_LINE);
    this.#isShown = false;
  }
}
