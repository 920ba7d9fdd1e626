import { newToken } from '../../client/random.ts';
import { deriveKey } from '../../client/shared-nonces.ts';
import { stored } from './storage.ts';

/** The one secret behind all of a player's seats. Empty until this browser first plays. */
export const playerKey = stored('player-key', '');

/**
 * What dice nonces are made from. It is another secret, since the server sees the player's key and
 * must never see this one. It is made before any roll, so that no two tabs race to make it.
 */
export const diceKey = stored('nonce-key', '');
if (!diceKey.get()) diceKey.set(newToken());

export function ensurePlayerKey(): string {
  if (!playerKey.get()) playerKey.set(newToken());
  return playerKey.get();
}

/**
 * The player's token for the table or tournament with this id, the same on all their devices. It
 * says nothing of the key, so passing it on gives away one seat. `index` tells apart people who
 * share a device. Save it when it is used, since a browser can change keys.
 */
export function tokenFor(id: string, index = 0): string {
  return deriveKey(ensurePlayerKey(), `token ${id} ${index}`);
}
