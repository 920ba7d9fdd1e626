import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Dispatch } from '../../../cli/serve/gate/dispatch.ts';

const group = (size) => Array.from({ length: size }, () => ({ errandsQueued: 0, frames: [] }));
const give = (frame) => (client) => client.frames.push(frame);

test('players are served at once, while crowds go one group to a turn', async () => {
  const dispatch = new Dispatch();
  const groups = [group(32), group(32), group(2)];
  for (const clients of groups) dispatch.run(clients, give('move'));
  const served = () => groups.map((clients) => clients.flatMap(({ frames }) => frames).length);
  expect(served()).toEqual([0, 0, 2]);
  await setImmediate();
  expect(served()).toEqual([32, 0, 2]);
  await setImmediate();
  expect(served()).toEqual([32, 32, 2]);
});

test('what is meant for one of a waiting crowd does not overtake it', async () => {
  const dispatch = new Dispatch();
  const crowd = group(32);
  const [one] = crowd;
  dispatch.run(crowd, give('first'));
  dispatch.run(crowd, give('second'));
  await setImmediate();
  dispatch.run([one], give('third'));
  await expect.poll(() => one.frames).toEqual(['first', 'second', 'third']);
  dispatch.run([one], give('fourth'));
  expect(one.frames).toHaveLength(4);
});
