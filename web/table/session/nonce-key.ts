import { newToken } from '../../../client/random.ts';
import { deriveKey } from '../../../client/shared-nonces.ts';
import { stored } from '../../lib/storage.ts';
import type { TableSession } from './session.ts';

/** It never leaves the browser. It is made before any roll, so that no two tabs race to make it. */
const browserKey = stored('nonce-key', '');
if (!browserKey.get()) browserKey.set(newToken());

/** What a player's nonces at one table are made from. A seat's private link passes it on. */
export function nonceKey({ saved, standing }: TableSession): string {
  return saved.get().nonceKey ?? deriveKey(browserKey.get(), standing.peek().view.id);
}
