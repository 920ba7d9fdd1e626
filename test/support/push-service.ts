import assert from 'node:assert';
import {
  createDecipheriv,
  createECDH,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { startWorkerd } from '../../server/workerd/process.ts';
import { startServer } from './server.ts';

/** RFC 8291, written from the browser's side, so that it shares no code with the sender. */
function decrypt(body, { ecdh, auth }) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (...inputs) => Buffer.from(hkdfSync('sha256', ...inputs));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** RFC 8292. Returns the key that has signed, and what it claims. */
function senderOf(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [1, 33].map((start) => point.toString('base64url', start, start + 32));
  const jwk = { format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y }, dsaEncoding: 'ieee-p1363' };
  assert(verify('sha256', Buffer.from(signed), jwk, Buffer.from(signature, 'base64url')));
  return { key, ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()) };
}

/** Stands in, on loopback, for every push service. */
export async function startPushService() {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const device = devices.get(request.url.split('/').at(-1));
    const message = decrypt(await buffer(request), device);
    const answer = device.answers.shift() ?? 201;
    device.attempts.push({ message, sender: senderOf(request.headers.authorization), answer });
    if (answer === 201) device.messages.push(message);
    if (answer !== 'hang') response.writeHead(answer, { location: request.url }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    port: server.address().port,
    /** `answers` are for its first pushes: each is a status, or `hang`. */
    newDevice(...answers) {
      const [id, ecdh, auth] = [randomUUID(), createECDH('prime256v1'), randomBytes(16)];
      const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
      // Only a name: a server from `serveWithPushTo` can connect to nothing but this service.
      const subscription = { endpoint: `https://stand-in.push.apple.com/${id}`, keys };
      devices.set(id, { subscription, ecdh, auth, answers, attempts: [], messages: [] });
      return devices.get(id);
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/**
 * Runs the built Worker on a data folder as `tableside serve` has set it up, but with the way to
 * the internet replaced by one to the stand-in. Sockets hibernate, since there is no proxy.
 */
export async function serveWithPushTo(service, data) {
  await (await startServer({ data })).stop();
  const file = join(data, 'workerd.capnp');
  const outbound = `(name = "internet", external = (address = "127.0.0.1:${service.port}", http = ())),`;
  const config = readFileSync(file, 'utf8')
    .replace(/\(name = "internet",.*/, outbound)
    .replace('isProxied\\":true', 'isProxied\\":false');
  assert(config.includes(outbound) && !config.includes('network'));
  writeFileSync(file, config);
  const workerd = startWorkerd(data);
  return {
    origin: `http://127.0.0.1:${await workerd.port('http')}`,
    stop: () => workerd[Symbol.asyncDispose](),
  };
}
