// 300 devices behind one address, on a server with its ordinary limits.
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openAt } from '../support/dial.ts';
import { serve } from '../support/faults.ts';

const DEVICES = 300;
/** A browser opens this many connections to a host, and keeps them. */
const CONNECTIONS = 6;

/** Dials until it is let in, and pings as a page does. */
async function join(server, table, ...tokens) {
  for (;;) {
    const talk = await openAt(server, table, {}, tokens.length > 0 ? '?player' : '');
    if (typeof talk === 'object') {
      const pings = setInterval(() => talk.send('ping'), 3000);
      const vanish = () => {
        clearInterval(pings);
        talk.socket.pause();
      };
      onTestFinished(vanish);
      return Object.assign(talk, { vanish, greeting: await talk.hello(...tokens) });
    }
    await sleep(1000);
  }
}

test('all open a link within three seconds, and are back after each of five silent drops', async () => {
  const { server, table } = await serve({ flags: [], ulimit: '-n 10000' });
  const made = await table({ game: 'gomoku', options: { opening: 'free' } }, ['Ada', 'Bo']);

  async function arrive(_, index) {
    await sleep((index * 3000) / DEVICES);
    const agent = new Agent({ keepAlive: true });
    onTestFinished(() => agent.destroy());
    const urls = [made.url, ...Array(CONNECTIONS - 1).fill(`${server.origin}/icon.svg`)];
    await Promise.all(
      urls.map(async (url) => {
        const [response] = await once(get(url, { agent }), 'response');
        expect([response.statusCode, await text(response)]).toEqual([200, expect.any(String)]);
      }),
    );
    return join(server, made);
  }

  let crowd = await Promise.all(Array.from({ length: DEVICES }, arrive));
  for (const [drop, move] of ['a1', 'c1', 'e1', 'g1', 'i1'].entries()) {
    for (const talk of crowd) talk.vanish();
    const returning = Promise.all(Array.from({ length: DEVICES }, () => join(server, made)));
    const player = await join(server, made, made.tokens[drop % 2]);
    crowd = [...(await returning), player];
    const { ticket } = player.greeting.view.seats[drop % 2];
    expect((await player.command({ type: 'move', move, ticket })).type).toBe('done');
    await expect.poll(() => crowd.filter((talk) => !talk.moves().includes(move)).length).toBe(0);
  }
});

test('a player whose packets vanish is shown as away, though nobody asks', async () => {
  const { server, table } = await serve();
  const made = await table({ game: 'gomoku' }, ['Ada', 'Bo']);
  const [ada, bo] = [
    await join(server, made, made.tokens[0]),
    await join(server, made, made.tokens[1]),
  ];
  const connected = () => ada.frames.findLast(({ presence }) => presence).presence.connected;
  await expect.poll(connected).toEqual([0, 1]);
  bo.vanish();
  await expect.poll(connected, { timeout: 30_000 }).toEqual([0]);
  bo.send('ping');
  await expect.poll(connected).toEqual([0, 1]);
});
