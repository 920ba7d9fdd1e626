import { expect, test } from 'vitest';
import { Timers } from '../../../worker/objects/timers.ts';
import { watchLog } from '../harness.ts';

test('all tasks run, however many there are, but for those that are called off', async () => {
  const log = watchLog();
  const timers = new Timers(1);
  const ran = [];
  const callOff = timers.set(5, () => ran.push('called off, alone'));
  callOff();
  timers.set(5, () => {
    throw new Error('Broken');
  });
  for (let task = 0; task < 20_000; task++) timers.set(5, () => ran.push(task));
  timers.set(5, () => ran.push('called off, in company'))();
  callOff();
  await new Promise((resolve) => timers.set(20, resolve));
  expect(ran).toEqual([...Array(20_000).keys()]);
  expect(log).toMatchObject([{ message: 'Broken' }]);
});
