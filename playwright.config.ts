import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: 'self-hosted' },
    // The pages are the same there, so only what depends on sockets and alarms is run again.
    { name: 'cloudflare', testMatch: ['network.spec.ts', 'host.spec.ts'] },
  ],
  use: {
    locale: 'en-GB',
    // A service worker would hide requests from the tests that intercept them.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: {
      // `scripts/bootstrap.ts` sets it. Without it, Playwright uses its own download.
      executablePath: process.env.CHROMIUM,
      args: ['--disable-quic'],
    },
  },
});
