import { expect, test } from 'vitest';
import { Outbox } from '../../../core/room/outbox.ts';
import { manualTime } from './crowd.ts';

/** An object with an outbox and an alarm, which can lose its memory. */
function sender(deliver = async () => {}) {
  const time = manualTime();
  const stored = new Map();
  const object = { time, stored, calls: [], errors: [], writes: 0, alarms: 0 };
  let alarmAt = Infinity;
  const platform = {
    ...time,
    store: {
      list: () => stored,
      put: (address, pending) => ++object.writes && stored.set(address, pending),
      delete: (address) => stored.delete(address),
    },
    alarmBy(at) {
      if (at >= alarmAt) return;
      alarmAt = at;
      time.later(Math.max(0, at - time.now()), () => {
        if (alarmAt !== at) return;
        alarmAt = Infinity;
        object.alarms++;
        object.outbox.flush();
      });
    },
    report: (error) => object.errors.push(error.message),
  };
  object.restart = () => {
    object.outbox = new Outbox(platform, (address) => {
      object.calls.push([address, time.now()]);
      return deliver(address);
    });
  };
  object.restart();
  return object;
}

test('news is delivered from the alarm, once, however often it was posted', async () => {
  const object = sender();
  for (let count = 0; count < 5; count++) object.outbox.post('lobby');
  expect([object.calls, object.writes]).toEqual([[], 1]);
  await object.time.pass(60_000);
  expect(object.calls).toEqual([['lobby', 0]]);
  expect(object.stored.size).toBe(0);
});

test('it outlasts a restart, and waits twice as long after each failure', async () => {
  const object = sender(async () => {
    if (object.calls.length < 4) throw new Error('Down');
  });
  object.outbox.post('lobby');
  for (let second = 0; second < 20; second++) {
    object.restart();
    await object.time.pass(1000);
  }
  expect(object.calls.map(([, at]) => at)).toEqual([0, 1000, 3000, 7000]);
  expect(object.outbox.isEmpty).toBe(true);
});

test('news that is posted during a delivery is delivered too', async () => {
  const object = sender(() => new Promise((resolve) => object.time.later(100, resolve)));
  object.outbox.post('lobby', 0);
  await object.time.pass(0);
  object.outbox.post('lobby', 200);
  const { alarms } = object;
  await object.time.pass(60_000);
  expect(object.alarms).toBeGreaterThan(alarms);
  expect(object.calls.length).toBeGreaterThanOrEqual(2);
  expect(object.stored.size).toBe(0);
});

test('an address that hangs is given up for now, and holds up no other', async () => {
  const object = sender((address) =>
    address === 'hangs' ? new Promise(() => {}) : Promise.resolve(),
  );
  for (const address of ['hangs', 'answers']) object.outbox.post(address);
  await object.time.pass(5500);
  expect(object.errors).toEqual(['A delivery timed out']);
  expect([...object.stored.keys()]).toEqual(['hangs']);
});

test('a long list takes several alarms', async () => {
  const object = sender();
  for (let index = 0; index < 100; index++) object.outbox.post(`table/${index}`);
  await object.time.pass(0);
  expect([object.calls.length, object.alarms]).toEqual([100, 4]);
});

test('a delayed post waits, unless one comes that is more pressing', async () => {
  const object = sender();
  object.outbox.post('later', 9000);
  object.outbox.post('sooner', 9000);
  object.outbox.post('sooner', 2000);
  await object.time.pass(60_000);
  expect(object.calls).toEqual([
    ['sooner', 2000],
    ['later', 9000],
  ]);
});
