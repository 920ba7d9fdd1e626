import { isRefused, type Refused } from '../../core/refusal.ts';
import { language } from '../i18n/translate.ts';
import { ensurePlayerKey, playerKey } from '../lib/player-key.ts';
import { installServiceWorker } from '../lib/service-worker.ts';
import { stored } from '../lib/storage.ts';
import { callPlayer } from './api.ts';

/** The server may have lost a subscription, as when another device erases the list. */
const RENEW_AFTER_MS = 86_400_000;

/** Why this browser cannot be notified. */
export type Obstacle = 'http' | 'home-screen' | 'unsupported' | 'blocked' | 'no-service';

/** What the server was last told of this browser. Null while notifications are off. */
export const subscription = stored<{
  readonly key: string;
  readonly endpoint: string;
  readonly language: string;
  readonly at: number;
} | null>('player-subscription', null);

/** Set once the player has turned notifications off or found that they cannot have them. */
export const hasDeclined = stored('notifications-declined', false);

function obstacle(): Obstacle | null {
  if (!isSecureContext) return 'http';
  if ('PushManager' in window && 'Notification' in window) return null;
  return 'standalone' in navigator && !navigator.standalone ? 'home-screen' : 'unsupported';
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();
}

/** Call it within a tap, since a browser asks for permission only then. Null means that they are on. */
export async function turnOn(): Promise<Obstacle | Refused | null> {
  const known = obstacle();
  if (known) return known;
  return (await Notification.requestPermission()) === 'granted' ? subscribe() : 'blocked';
}

async function subscribe(): Promise<Obstacle | Refused | null> {
  const key = ensurePlayerKey();
  const [registration, sender] = await Promise.all([
    installServiceWorker(),
    callPlayer<{ publicKey: string }>(key, 'push-key', {}),
  ]);
  if (isRefused(sender)) return sender;
  if (!registration) return 'unsupported';
  const wanted = { userVisibleOnly: true, applicationServerKey: sender.publicKey };
  const made = await registration.pushManager
    .subscribe(wanted)
    // A browser has one subscription, and refuses while that is for another player's key.
    .catch(async (error: Error) => {
      if (error.name !== 'InvalidStateError') return null;
      await (await currentSubscription())?.unsubscribe();
      return registration.pushManager.subscribe(wanted);
    })
    .catch(() => null);
  if (!made) return 'no-service';
  const answer = await callPlayer(key, 'subscribe', { ...made.toJSON(), language: language.get() });
  if (isRefused(answer)) return answer.error.code === 'malformed' ? 'no-service' : answer;
  subscription.set({ key, endpoint: made.endpoint, language: language.get(), at: Date.now() });
  return null;
}

/** It needs no server: that drops a subscription anyway once the push service says that it is gone. */
export async function turnOff(): Promise<void> {
  const old = subscription.get();
  subscription.set(null);
  await Promise.allSettled([
    old && callPlayer(old.key, 'unsubscribe', { endpoint: old.endpoint }),
    currentSubscription().then((current) => current?.unsubscribe()),
  ]);
}

/** Follows a new key, language or endpoint, and notices notifications that were turned off elsewhere. */
export async function renewSubscription(): Promise<object | Refused> {
  const old = subscription.get();
  if (!old) return {};
  const current = await currentSubscription();
  if (!current) {
    await turnOff();
    return {};
  }
  const isSameDevice = old.key === playerKey.get() && old.endpoint === current.endpoint;
  const isFresh = old.language === language.get() && Date.now() - old.at < RENEW_AFTER_MS;
  if (isSameDevice && isFresh) return {};
  if (!isSameDevice) await callPlayer(old.key, 'unsubscribe', { endpoint: old.endpoint });
  const failure = await subscribe();
  if (typeof failure !== 'string') return failure ?? {};
  await turnOff();
  return {};
}

/** A notification has done its job once its page is in view. Each is tagged with that page's path. */
export async function closeNotifications(): Promise<void> {
  if (document.hidden || !subscription.get()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: location.pathname })) ?? []) {
    shown.close();
  }
}
