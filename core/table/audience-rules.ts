import type { View } from './view.ts';

const MIN_LINE_GAP_MS = 1000;
const MAX_LINE_GAP_MS = 60_000;
const WATCHERS_PER_SECOND_OF_GAP = 100;

/** Strangers find a listed table, and a tournament's has no host to keep order, so theirs begin off. */
export function isAudienceChatOn({ audienceChat, listed, tournament }: View): boolean {
  return audienceChat ?? !(listed || tournament);
}

export function mayPlayersListen({ status }: View): boolean {
  return status === 'finished';
}

/** How long someone waits between two lines: a second for every hundred who watch. */
export function lineGapMs(watching: number): number {
  const gapMs = Math.floor(watching / WATCHERS_PER_SECOND_OF_GAP) * 1000;
  return Math.min(MAX_LINE_GAP_MS, Math.max(MIN_LINE_GAP_MS, gapMs));
}
