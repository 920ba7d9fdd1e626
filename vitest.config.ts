import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/{core,client,cli,web,simulation}/**/*.test.ts'] },
      },
    ],
  },
});
