import type { Result } from '../core/game.ts';
import { printable } from '../core/printable.ts';

/** Every line goes out through here, since names, chat and refusals are other people's text. */
export function print(line: string): void {
  console.log(printable(line));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeResult({ winners, reason }: Result, names: readonly string[]): string {
  const who = new Intl.ListFormat('en').format(winners.map((seat) => names[seat] ?? 'Somebody'));
  return `${who || 'Nobody'} won (${reason.replaceAll('-', ' ')}).`;
}
