import { afterThrow, onNewChain, withNonce } from '../dice/state.ts';
import type { Scene } from '../dice/types.ts';
import type { RecordedMove, RecordFile, SeatChange } from './record.ts';

export function openingScene({ id, dice, players }: RecordFile): Scene {
  const seats: Scene['seats'][number][] = [];
  for (const player of players) seats[player.seat] = player;
  return { id, dice, seats };
}

/** The scene that a move's throw is checked against. */
export function sceneBefore(scene: Scene, { restored }: RecordedMove): Scene {
  return scene.dice && restored ? { ...scene, dice: onNewChain(scene.dice, restored) } : scene;
}

/** Does for a step of a record what `evolve` does for an event, as far as checking dice goes. */
export function sceneAfter(scene: Scene, step: RecordedMove | SeatChange): Scene {
  const { dice } = scene;
  if (!('type' in step)) {
    return dice && step.dice && step.proof
      ? { ...scene, dice: afterThrow(dice, step.proof) }
      : scene;
  }
  const player = step.type === 'join' ? step : null;
  const seats = [...scene.seats];
  seats[step.seat] = player;
  return {
    ...scene,
    seats,
    dice: dice && player?.nonce ? withNonce(dice, player.nonce, true) : dice,
  };
}
