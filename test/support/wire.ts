import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A stretch of network between one browser and the server, which a test can spoil. */
export async function wireTo(origin) {
  const { hostname, port } = new URL(origin);
  const links = new Set();
  const wire = {
    origin: '',
    /** Each way. */
    delayMs: 0,
    /** While set, new connections fail. */
    isDown: false,
    /** While set, new connections are taken and never answered. */
    isSwallowing: false,

    /** Lets all that passes over the present connections vanish, and closes none of them. */
    swallow(directions = ['up', 'down']) {
      const swallowed = [...links];
      for (const link of swallowed) link.lost = directions;
      return { close: () => swallowed.map((link) => link.close()) };
    },

    close() {
      for (const link of links) link.close();
      server.close();
    },
  };

  const server = createServer((browser) => {
    if (wire.isDown) return browser.destroy();
    const table = connect(Number(port), hostname);
    const link = {
      lost: wire.isSwallowing ? ['up', 'down'] : [],
      close: () => [browser, table].map((end) => end.destroy()),
    };
    links.add(link);
    for (const [direction, from, to] of [
      ['up', browser, table],
      ['down', table, browser],
    ]) {
      const carry = (deliver) => link.lost.includes(direction) || setTimeout(deliver, wire.delayMs);
      from.on('data', (chunk) => carry(() => to.write(chunk)));
      from.on('close', () => carry(() => to.end()));
      from.on('error', () => from.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  wire.origin = `http://127.0.0.1:${server.address().port}`;
  return wire;
}
