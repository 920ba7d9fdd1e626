// How a browser comes by another's key, keeps its own through a purge, and gives it up.
import { newToken } from '../../client/random.ts';
import { HAS_KEY_COOKIE } from '../../core/player/cookie.ts';
import { isRefused, type Refused } from '../../core/refusal.ts';
import { hashToken } from '../../core/table/secrets.ts';
import { diceKey, ensurePlayerKey, playerKey } from '../lib/player-key.ts';
import { stored } from '../lib/storage.ts';
import { callPlayer } from './api.ts';
import { dropHoldings, fetchHoldings } from './holdings.ts';
import { subscription, turnOff } from './notifications.ts';

const RENEW_COOKIE_AFTER_MS = 7 * 86_400_000;

/** What a private link carries. The dice key stays away from the server, so a cookie lacks it. */
export interface Keys {
  readonly key: string;
  readonly dice?: string | undefined;
}

/** Whether another browser may have the key, and so may have added to the list. */
export const isShared = stored('player-shared', false);
/** The hash of the key in the cookie. Null until the cookie has been looked at. */
const cookie = stored<{ readonly hash: string; readonly at: number } | null>('player-cookie', null);

/** For after `#`, which a browser never sends. `name` is `app` for a home-screen app's first page. */
export function keysFragment(name: 'player' | 'app'): string {
  return `${name}=${ensurePlayerKey()}&dice=${diceKey.get()}`;
}

/** Undefined if the text is no such link, and null if it has been cut short. */
export function keysIn(text: string, name: 'player' | 'app'): Keys | null | undefined {
  if (!text.includes(`#${name}=`)) return undefined;
  const [, key, dice] = /=([0-9a-f]{64})&dice=([0-9a-f]{64})/.exec(text) ?? [];
  return key ? { key, dice } : null;
}

export function isNewBrowser(): boolean {
  return cookie.get() === null;
}

/** Changes to another key. The seats that this browser holds go along into that key's list. */
export async function adopt({ key, dice }: Keys): Promise<object | Refused> {
  const old = playerKey.get();
  if (old && old !== key) {
    const left = await (isShared.get() ? fetchHoldings() : callPlayer(old, 'erase', {}));
    if (isRefused(left)) return left;
  }
  playerKey.set(key);
  if (dice) diceKey.set(dice);
  isShared.set(true);
  cookie.set(cookie.get() ?? { hash: '', at: 0 });
  return fetchHoldings();
}

/** Safari deletes what scripts have stored after a week without a visit, but not a server's cookie. */
export async function restoreFromCookie(): Promise<object | Refused> {
  if (!isNewBrowser()) return {};
  const answer = document.cookie.includes(HAS_KEY_COOKIE)
    ? await callPlayer<{ key: string | null }>('', 'cookie')
    : { key: null };
  if (isRefused(answer)) return answer;
  if (answer.key && answer.key !== playerKey.get()) return adopt({ key: answer.key });
  cookie.set({ hash: '', at: 0 });
  return {};
}

export async function renewCookie(): Promise<object | Refused> {
  const key = playerKey.get();
  const { hash, at = 0 } = cookie.get() ?? {};
  if (!key || (hash === hashToken(key) && Date.now() - at < RENEW_COOKIE_AFTER_MS)) return {};
  const answer = await callPlayer(key, 'cookie', { keep: true });
  if (!isRefused(answer)) cookie.set({ hash: hashToken(key), at: Date.now() });
  return answer;
}

/** Removes the key and all seats from this browser, and with `erases` the list from the server. */
export async function signOut(erases: boolean): Promise<object | Refused> {
  const key = ensurePlayerKey();
  if (subscription.get()) await turnOff();
  const erased = erases ? await callPlayer(key, 'erase', {}) : {};
  if (isRefused(erased)) return erased;
  const answer = await callPlayer(key, 'cookie', { keep: false });
  if (isRefused(answer)) return answer;
  dropHoldings();
  playerKey.set('');
  diceKey.set(newToken());
  isShared.set(false);
  cookie.set({ hash: '', at: 0 });
  location.replace('/');
  return answer;
}
