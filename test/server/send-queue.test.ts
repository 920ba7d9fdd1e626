import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SendQueue } from '../../server/proxy/send-queue.ts';

const group = (size) => Array.from({ length: size }, () => ({ queuedSends: 0, frames: [] }));
const give = (frame) => (client) => client.frames.push(frame);

test('players are served at once, while crowds go one group to a turn', async () => {
  const queue = new SendQueue();
  const groups = [group(32), group(32), group(2)];
  for (const clients of groups) queue.run(clients, give('move'));
  const served = () => groups.map((clients) => clients.flatMap(({ frames }) => frames).length);
  expect(served()).toEqual([0, 0, 2]);
  await setImmediate();
  expect(served()).toEqual([32, 0, 2]);
  await setImmediate();
  expect(served()).toEqual([32, 32, 2]);
});

test('what is meant for one of a waiting crowd does not overtake it', async () => {
  const queue = new SendQueue();
  const crowd = group(32);
  const [one] = crowd;
  queue.run(crowd, give('first'));
  queue.run(crowd, give('second'));
  await setImmediate();
  queue.run([one], give('third'));
  await expect.poll(() => one.frames).toEqual(['first', 'second', 'third']);
  queue.run([one], give('fourth'));
  expect(one.frames).toHaveLength(4);
});
