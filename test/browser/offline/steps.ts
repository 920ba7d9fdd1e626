import { startServer } from '../../support/server.ts';
import { test as base, PHONE } from '../harness.ts';

export const test = base.extend({
  /** A server that the test may stop. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },

  /** A phone that has been to the home page once. */
  phone: async ({ own, person }, use) => {
    const page = await person({ ...PHONE, baseURL: own.origin, serviceWorkers: 'allow' });
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await use(page);
  },
});
