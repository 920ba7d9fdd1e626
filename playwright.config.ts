import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'en-GB',
    actionTimeout: 20_000,
    launchOptions: {
      // `scripts/bootstrap.js` sets it. Without it, Playwright uses its own download.
      executablePath: process.env.CHROMIUM,
      args: ['--disable-quic'],
    },
  },
});
