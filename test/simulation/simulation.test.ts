import { describe, expect, test } from 'vitest';
import { runSchedule } from './schedule.ts';

test('every promise holds through seeded schedules of faults', async () => {
  let acknowledged = 0;
  const results = [];
  for (let seed = 0; seed < 240; seed++) {
    const outcome = await runSchedule(seed).catch((cause) => {
      throw new Error(`Seed ${seed} fails`, { cause });
    });
    acknowledged += outcome.acknowledged;
    results.push(...outcome.results);
  }
  expect(acknowledged).toBeGreaterThan(2000);
  expect(results.length).toBeGreaterThan(240);
  expect(results.map(({ uncounted }) => uncounted)).toContain('changed-hands');
});

test.for([
  ['while its clock waits', 690],
  ["before the server's time is set back", 1526],
])('a roll that is lost %s raises no alarm at the timeout', async ([, seed]) => {
  expect((await runSchedule(seed)).acknowledged).toBeGreaterThan(0);
});

test('a seed gives the same run every time', async () => {
  expect(await runSchedule(6)).toEqual(await runSchedule(6));
});

describe('the checks notice', () => {
  /** Runs schedules until one fails with this complaint. */
  async function expectComplaint(complaint, plant) {
    for (let seed = 0; seed < 240; seed++) {
      const { message } = await runSchedule(seed, plant).catch((error) => error);
      if (message?.includes(complaint)) return;
    }
    expect.fail(`No schedule failed with "${complaint}"`);
  }

  function alsoToClient(network, change) {
    const check = network.toClient;
    network.toClient = (frame, hashes) => check(change(frame), hashes);
  }

  test('a write that fails in silence', async () => {
    await expectComplaint('An event was shown before it was stored', ({ service: { store } }) => {
      const save = store.save.bind(store);
      store.save = (write) => write.entry?.seq === 9 || save(write);
    });
  });

  test('a table that forgets its refused writes', async () => {
    await expectComplaint('A clock was charged for an outage', ({ service }) => {
      service.store.refusedAt = () => null;
    });
  });

  test('a server that ignores tickets', async () => {
    await expectComplaint('A move was played twice or unasked', ({ service, network }) => {
      network.toServer = (frame) => {
        const ticket = service.room.view.seats[0]?.ticket;
        return frame.replace(/"ticket":\d+/, `"ticket":${ticket}`);
      };
    });
  });

  test('a refusal passed off as done', async () => {
    await expectComplaint('An acknowledged move is missing', ({ network }) =>
      alsoToClient(network, (frame) => frame.replace(/"refused",("id":\d+).*/, '"done",$1}')),
    );
  });

  test('a server that swaps nonces', async () => {
    await expectComplaint('nonce-ignored', ({ network }) => {
      network.toServer = (frame) => frame.replace(/("ticket":\d+,"nonce":)"\w+"/, '$1"swapped"');
    });
  });

  test('a secret in a view', async () => {
    await expectComplaint('A secret left the server', ({ service, network }) =>
      alsoToClient(network, (frame) =>
        frame.replace('"role"', `"all":${service.store.secrets},"role"`),
      ),
    );
  });

  test('chat that goes to whoever sits down next', async () => {
    await expectComplaint('Somebody read a line', ({ service, network }) =>
      alsoToClient(network, (frame) =>
        frame.replace(
          '"chat":[]',
          `"chat":${JSON.stringify(service.store.chat().map(({ line }) => line))}`,
        ),
      ),
    );
  });

  test("the audience's talk in a player's view", async () => {
    await expectComplaint('A player overheard the audience', ({ service, network }) =>
      alsoToClient(network, (frame) =>
        frame.replace(
          '"chat":',
          `"all":${JSON.stringify([service.room.audience.snapshot()])},"chat":`,
        ),
      ),
    );
  });

  test('wins that are forgotten on leaving', async () => {
    await expectComplaint('Wins did not follow', ({ service: { store } }) => {
      const matches = store.matches.bind(store);
      store.matches = (after, limit) => (limit ? matches(after, limit) : []);
    });
  });

  test('a client that is told another time than was stored', async () => {
    await expectComplaint('A client disagrees with the server', ({ network }) =>
      alsoToClient(network, (frame) => frame.replace(/"lagMs":\d+/, '"lagMs":0')),
    );
  });
});
