import { startServer } from '../../support/server.ts';
import { button, headline, point, untilLive } from '../at-table.ts';
import { test as base, expect, PHONE } from '../harness.ts';

/** Caching starts late on purpose, and takes a hundred requests. */
export const CACHING = { timeout: 60_000 };

export async function untilCached(page) {
  await page.goto('/');
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
    null,
    CACHING,
  );
}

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
    // Sooner than the page would, which waits until it is idle.
    await page.addInitScript(() =>
      navigator.serviceWorker?.register('/service-worker.js').catch(() => {}),
    );
    await untilCached(page);
    await use(page);
  },
});

export const deviceMark = (page) => button(page, 'On this device only');

export const gameTile = (page, game) =>
  button(page.getByRole('list', { name: 'Games' }), new RegExp(`^${game}`));

/** Fills in the form for a new table. `choose` may change more of it. */
export async function fillForm(page, game, mode, choose = undefined) {
  await page.goto('/');
  await gameTile(page, game).click();
  await page.getByRole('radio', { name: mode }).check();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await choose?.();
}

export async function startOnDevice(page, ...form) {
  await fillForm(page, ...form);
  await button(page, 'Start playing').click();
  await expect(deviceMark(page)).toBeVisible();
  await untilLive(page);
}

/** Places stones for both players, each once the one before has been taken. */
export async function place(page, ...points) {
  for (const name of points) {
    const before = await headline(page).textContent();
    await point(page, name).click();
    await expect(headline(page)).not.toHaveText(before);
  }
}
