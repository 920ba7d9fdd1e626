import type { PushMessage } from '../../core/player/subscriptions.ts';
import { wordingOf } from './wording.ts';

declare const self: ServiceWorkerGlobalScope;

const TURN_OFF = 'turn-off';

export function showNotifications(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json())));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(event.action === TURN_OFF ? turnOff() : open(event.notification.tag));
  });
}

/** Browsers require a notification for every push, so it is the server that holds back. */
function show(message: PushMessage): Promise<void> {
  const { title, body, turnOff } = wordingOf(message);
  const options = {
    body,
    lang: message.language,
    icon: '/icon-192.png',
    // One for each page, which a later one replaces.
    tag: message.path,
    renotify: true,
    actions: [{ action: TURN_OFF, title: turnOff }],
  };
  return self.registration.showNotification(title, options);
}

async function open(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : self.clients.openWindow(path);
}

/** The server drops the subscription when the push service next says that it is gone. */
async function turnOff(): Promise<unknown> {
  return (await self.registration.pushManager.getSubscription())?.unsubscribe();
}
