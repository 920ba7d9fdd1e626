import { buildPushPayload } from '@block65/webcrypto-web-push';
import { encodeBase64Url } from 'hono/utils/encode';
import { ALERT_LIFE_MS } from '../../../core/player/limits.ts';
import type { Device, PushMessage } from '../../../core/player/subscriptions.ts';
import { hashToken } from '../../../core/table/secrets.ts';

/** Less than the outbox allows, so that an attempt has ended before the next begins. */
const ANSWER_WITHIN_MS = 4000;
const TOPIC_LENGTH = 32;

/** What push services know the sender by (VAPID), in base64url. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export async function newPushKeys(): Promise<PushKeys> {
  const { subtle } = crypto;
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256' };
  const pair = (await subtle.generateKey(algorithm, true, ['sign'])) as CryptoKeyPair;
  const point = (await subtle.exportKey('raw', pair.publicKey)) as ArrayBuffer;
  const { d = '' } = (await subtle.exportKey('jwk', pair.privateKey)) as JsonWebKey;
  return { publicKey: encodeBase64Url(point).replace(/=+$/, ''), privateKey: d };
}

export async function sendPush(
  keys: PushKeys,
  device: Device,
  message: PushMessage,
): Promise<number> {
  const options = {
    ttl: ALERT_LIFE_MS / 1000,
    urgency: 'high',
    // A later message about a table replaces one that a sleeping device has yet to get.
    topic: hashToken(device.keys.auth + message.path).slice(0, TOPIC_LENGTH),
  } as const;
  const request = await buildPushPayload(
    { data: { ...message }, options },
    { ...device, expirationTime: null },
    { ...keys, subject: device.site },
  );
  const { status, body } = await fetch(device.endpoint, {
    ...request,
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  await body?.cancel();
  return status;
}
