import { expect, test } from 'vitest';
import { isPushEndpoint } from '../../../core/player/push-hosts.ts';
import { Subscription } from '../../../core/player/schemas.ts';
import { read } from '../../../core/schemas.ts';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://FCM.googleapis.com:443/abc',
])('%s is a push service', (endpoint) => {
  expect(isPushEndpoint(endpoint)).toBe(true);
});

test.each([
  '',
  'fcm.googleapis.com/abc',
  'http://fcm.googleapis.com/abc',
  'wss://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.test/abc',
  'https://fcm.googleapis.com@example.test/abc',
  'https://name:secret@fcm.googleapis.com/abc',
  'https://example.test\\@fcm.googleapis.com/abc',
  'https://example.test/fcm.googleapis.com',
  'https://example.test#.push.apple.com',
  'https://storage.googleapis.com/abc',
  'https://notpush.apple.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'https://[::1]/abc',
])('"%s" is not', (endpoint) => {
  expect(isPushEndpoint(endpoint)).toBe(false);
});

test('a subscription is refused by the field that is wrong', () => {
  const keys = { p256dh: `B${'a'.repeat(86)}`, auth: 'a'.repeat(22) };
  const endpoint = 'https://web.push.apple.com/abc';
  const message = (given) => read(Subscription, given).error?.message;
  expect(message({ endpoint, keys })).toBeUndefined();
  expect(message({ endpoint: 'https://example.test/abc', keys })).toMatch(/^endpoint: .*push/);
  expect(message({ endpoint, keys: { ...keys, auth: 'short' } })).toMatch(/^keys.auth: /);
});
