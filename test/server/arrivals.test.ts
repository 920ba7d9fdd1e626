import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Arrivals } from '../../server/proxy/arrivals.ts';

test('an address waits until its queued connections are accepted, and no other does', async () => {
  const arrivals = new Arrivals();
  let accepted = 0;
  const server = createServer((connection) => {
    arrivals.note('flood');
    accepted++;
    connection.destroy();
  });
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // This process is blocked meanwhile, so all fifty wait in the system's queue.
  execFileSync(process.execPath, [
    '-e',
    `for (let i = 0; i < 50; i++) {
      const socket = net.connect(${server.address().port}, '127.0.0.1', () => socket.destroy());
    }`,
  ]);

  await once(server, 'connection');
  await arrivals.waitFor('other');
  expect(accepted).toBe(1);
  await arrivals.waitFor('flood');
  expect(accepted).toBe(50);
});
