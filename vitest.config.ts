import { cloudflareTest } from '@cloudflare/vitest-plugin';
import { defineConfig } from 'vitest/config';

const wrangler = { configPath: './wrangler.toml' };
const PROXIED = { isProxied: true, maxIdleObjects: 1000, copy: '', version: '', limitScale: 1 };
/** Its ES module only wraps CommonJS, which the Workers pool loads only once it is bundled. */
const deps = { optimizer: { ssr: { enabled: true, include: ['obscenity'] } } };

export default defineConfig({
  test: {
    // Many tests mostly wait for a server, so no core needs to be kept free.
    maxWorkers: '100%',
    // Only to end a hang. The longest tests take 30 s, and twice that on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/worker/**', '**/node_modules/**'],
          // Vite turns every import into a getter, which slows the search tenfold.
          server: { deps: { external: [/core\/games\/gomoku\/engine\//] } },
        },
      },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler })],
        test: { name: 'worker', include: ['test/worker/*.test.ts'], deps },
      },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler, miniflare: { bindings: { SETTINGS: PROXIED } } })],
        test: { name: 'proxied', include: ['test/worker/proxied/*.test.ts'], deps },
      },
    ],
  },
});
