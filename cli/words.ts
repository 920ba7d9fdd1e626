import type { Participant } from '../core/participants.ts';
import { printable } from '../core/printable.ts';
import { resultText } from '../core/result-text.ts';
import type { MatchResult } from '../core/results.ts';

/** Every line goes out through here, since names, chat and refusals are other people's text. */
export function print(line: string): void {
  console.log(printable(line));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeResult(result: MatchResult, players: readonly Participant[] = []): string {
  return `${resultText(result, players)} (${result.reason.replaceAll('-', ' ')}).`;
}
