import { stored } from './storage.ts';

export const muted = stored('muted', false);

type Note = readonly [startS: number, pitchHz: number, lengthS: number];

/** Very short notes are heard as knocks, longer ones as chimes. */
const SOUNDS = {
  move: [
    [0, 420, 0.07],
    [0, 1250, 0.03],
  ],
  dice: [
    [0, 900, 0.04],
    [0.09, 1300, 0.03],
    [0.2, 760, 0.04],
    [0.28, 1150, 0.03],
    [0.34, 980, 0.03],
  ],
  chip: [
    [0, 2300, 0.03],
    [0.05, 2700, 0.03],
  ],
  notice: [
    [0, 587, 0.25],
    [0.11, 880, 0.35],
  ],
  refused: [[0, 170, 0.16]],
  'low-time': [
    [0, 1047, 0.12],
    [0.18, 1047, 0.12],
    [0.36, 1047, 0.12],
  ],
  won: [
    [0.1, 523, 0.3],
    [0.22, 659, 0.3],
    [0.34, 784, 0.3],
    [0.46, 1047, 0.7],
  ],
  lost: [
    [0.1, 392, 0.35],
    [0.32, 294, 0.6],
  ],
} satisfies Record<string, readonly Note[]>;

type Sound = keyof typeof SOUNDS;

/** A sound that a browser holds back for longer than this would only confuse. */
const LATEST_MS = 500;

let output: AudioContext | undefined;

/** Resolves once the browser lets sound be heard. */
function unlock(): Promise<AudioContext> | undefined {
  if (muted.get() || navigator.userActivation?.hasBeenActive === false) return;
  output ??= new AudioContext();
  const audio = output;
  // It fails while another app has the speaker.
  return new Promise((resolve) =>
    audio.resume().then(
      () => resolve(audio),
      () => {},
    ),
  );
}

// Safari allows sound only from a tap, and forbids it again after a call or a locked screen.
for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, unlock);

/** The table already sounds moves, throws, turns and results. Boards add only their own. */
export function playSound(sound: Sound): void {
  const latestAt = performance.now() + LATEST_MS;
  unlock()?.then((audio) => performance.now() < latestAt && playNotes(audio, SOUNDS[sound]));
}

function playNotes(audio: AudioContext, notes: readonly Note[]): void {
  for (const [startS, frequency, lengthS] of notes) {
    const at = audio.currentTime + startS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.22, at).exponentialRampToValueAtTime(0.001, at + lengthS);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lengthS);
  }
}
