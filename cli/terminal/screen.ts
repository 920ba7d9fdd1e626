import { createInterface, type Interface } from 'node:readline';
import { printable } from '../../core/printable.ts';
import { print } from '../words.ts';

const ALTERNATE_SCREEN = '\x1b[?1049h';
const MAIN_SCREEN = '\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';
const KEPT_LINES = 200;

/** Where a table is shown: a picture of how it stands, and a running log of what happens. */
export interface Screen {
  /** Whether the picture is redrawn in place, so that its clocks can tick. */
  readonly isLive: boolean;
  /** The lines that the user types or pipes in. */
  input(): AsyncIterable<string>;
  show(picture: readonly string[]): void;
  /** Lines that are said together stay in view together. */
  say(...lines: string[]): void;
  close(): void;
}

export function openScreen(): Screen {
  const { stdin, stdout, env } = process;
  return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' ? liveScreen() : plainScreen();
}

/** For pipes and files: plain lines, each printed once. */
function plainScreen(): Screen {
  let reader: Interface | undefined;
  return {
    isLive: false,
    input() {
      reader = createInterface({ input: process.stdin });
      return reader;
    },
    show: (picture) => ['', ...picture, ''].forEach(print),
    say: (...lines) => lines.forEach(print),
    close() {
      reader?.close();
      if (reader) process.stdin.destroy();
    },
  };
}

/** The picture on top, the latest lines below it, and a prompt that keeps what is being typed. */
function liveScreen(): Screen {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, output: stdout, prompt: '> ' });
  let picture: readonly string[] = [];
  let messages: readonly string[] = [];
  let latestCount = 1;
  let isOpen = true;

  function paint(): void {
    if (!isOpen) return;
    // In a window too small for everything, the top of the picture gives way.
    const room = Math.max(latestCount, stdout.rows - picture.length - 2);
    const lines = [...picture, '', ...messages.slice(-room)].slice(1 - stdout.rows);
    const text = lines.map((line) => `${CLEAR_LINE}${printable(line)}\n`).join('');
    stdout.write(HOME + text + CLEAR_BELOW);
    // The prompt climbs to where it began before it redraws, so leave it the rows that it wraps to.
    stdout.write('\n'.repeat(reader.getCursorPos().rows));
    reader.prompt(true);
  }

  reader.on('line', paint).once('close', () => {
    isOpen = false;
  });
  stdout.on('resize', paint).write(ALTERNATE_SCREEN);
  const leave = (): boolean => stdout.write(MAIN_SCREEN);
  process.once('exit', leave).once('SIGTERM', () => reader.close());

  return {
    isLive: true,
    input: () => reader,
    show(next) {
      if (next.join('\n') === picture.join('\n')) return;
      picture = next;
      paint();
    },
    say(...lines) {
      messages = [...messages, ...lines].slice(-KEPT_LINES);
      latestCount = lines.length;
      paint();
    },
    close() {
      reader.close();
      process.off('exit', leave);
      leave();
      picture.forEach(print);
    },
  };
}
