import { stored } from './storage.ts';
import type { Sound } from './synth.ts';

export const muted = stored('muted', false);

/** Plugged in once the board is on screen. Embedded tables leave it out, and stay silent. */
export const speaker: { play?(sound: Sound): void } = {};

/** The table already sounds moves, throws, turns and results. Boards add only their own. */
export function playSound(sound: Sound): void {
  if (!muted.get()) speaker.play?.(sound);
}
