import { stored } from './storage.ts';
import type { Sound } from './synth.ts';

export const muted = stored('muted', false);

/** The table already sounds moves, throws, turns and results. Boards add only their own. */
export function playSound(sound: Sound): void {
  if (!muted.get()) import('./synth.ts').then(({ synthesize }) => synthesize(sound));
}
