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

test('a seed gives the same run every time', async () => {
  expect(await runSchedule(6)).toEqual(await runSchedule(6));
});

describe('the checks notice', () => {
  async function complaints(plant) {
    const messages = [];
    for (let seed = 0; seed < 24; seed++) {
      await runSchedule(seed, plant).catch((error) => messages.push(error.message));
    }
    return messages.join('\n');
  }

  function alsoToClient(network, change) {
    const check = network.toClient;
    network.toClient = (frame) => check(change(frame));
  }

  test('a write that fails in silence', async () => {
    const found = await complaints(({ service: { store } }) => {
      const { save } = store;
      store.save = (write) => write.entry?.seq === 9 || save(write);
    });
    expect(found).toContain('An event was shown before it was stored');
  });

  test('a server that ignores tickets', async () => {
    const found = await complaints(({ service, network }) => {
      network.toServer = (frame) => {
        const ticket = service.room.view.seats[0]?.ticket;
        return frame.replace(/"ticket":\d+/, `"ticket":${ticket}`);
      };
    });
    expect(found).toContain('A move was played twice or unasked');
  });

  test('a refusal passed off as done', async () => {
    const found = await complaints(({ network }) =>
      alsoToClient(network, (frame) => frame.replace(/"refused",("id":\d+).*/, '"done",$1}')),
    );
    expect(found).toContain('An acknowledged move is missing');
  });

  test('a server that swaps nonces', async () => {
    const found = await complaints(({ network }) => {
      network.toServer = (frame) => frame.replace(/("ticket":\d+,"nonce":)"\w+"/, '$1"swapped"');
    });
    expect(found).toContain('nonce-ignored');
  });

  test('a secret in a view', async () => {
    const found = await complaints(({ service, network }) =>
      alsoToClient(network, (frame) =>
        frame.replace('"role"', `"all":${service.store.secrets},"role"`),
      ),
    );
    expect(found).toContain('A secret left the server');
  });

  test('chat that goes to whoever sits down next', async () => {
    const found = await complaints(({ service, network }) =>
      alsoToClient(network, (frame) =>
        frame.replace(
          '"chat":[]',
          `"chat":${JSON.stringify(service.store.chat().map(({ line }) => line))}`,
        ),
      ),
    );
    expect(found).toContain('Somebody read a line');
  });

  test('wins that are forgotten on leaving', async () => {
    const found = await complaints(({ service: { store } }) => {
      const { matches } = store;
      store.matches = (after, limit) => (limit ? matches(after, limit) : []);
    });
    expect(found).toContain('Wins did not follow');
  });

  test('a client that is told another time than was stored', async () => {
    const found = await complaints(({ network }) =>
      alsoToClient(network, (frame) => frame.replace(/"lagMs":\d+/, '"lagMs":0')),
    );
    expect(found).toContain('A client disagrees with the server');
  });
});
