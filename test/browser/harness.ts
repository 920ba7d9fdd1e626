import { test as base, expect } from '@playwright/test';
import { createTestHarness } from 'wrangler';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The Worker as `wrangler.toml` sets it up: with hibernating sockets, and no proxy. */
async function startAsOnCloudflare() {
  const harness = createTestHarness({ workers: [{ configPath: 'wrangler.toml' }] });
  const { origin } = (await harness.listen()).url;
  return { origin, stop: () => harness.close() };
}

export const test = base.extend({
  /** The built product on workerd, shared by the tests that one Playwright worker runs. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const server = await (project.name === 'cloudflare' ? startAsOnCloudflare() : startServer());
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ server }, use) => use(server.origin),

  api: ({ server }, use) => use(apiAt(server.origin)),

  /** Opens a page in a browser context of its own. An uncaught error in any page fails the test. */
  person: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.origin, ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
