import type { View } from './view.ts';

const MIN_LINE_GAP_MS = 1000;
const MAX_LINE_GAP_MS = 60_000;
const WATCHERS_PER_SECOND_OF_GAP = 100;

/** Strangers find a listed table, so until its host says otherwise it has no chat. */
export function isAudienceChatOn({ audienceChat, listed }: View): boolean {
  return audienceChat ?? !listed;
}

export function mayPlayersListen({ status }: View): boolean {
  return status === 'finished';
}

/** How long someone waits between two lines: a second for every hundred who watch. */
export function lineGapMs(watching: number): number {
  const gapMs = Math.floor(watching / WATCHERS_PER_SECOND_OF_GAP) * 1000;
  return Math.min(MAX_LINE_GAP_MS, Math.max(MIN_LINE_GAP_MS, gapMs));
}
