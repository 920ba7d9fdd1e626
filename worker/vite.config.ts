import { defineConfig } from 'vite';

/** What `tableside serve` runs on workerd, a module each. wrangler makes its own bundle to deploy. */
export default defineConfig({
  ssr: { target: 'webworker', noExternal: true, resolve: { conditions: ['workerd', 'worker'] } },
  build: {
    ssr: true,
    outDir: '../dist/worker',
    emptyOutDir: true,
    target: 'es2023',
    rolldownOptions: {
      external: [/^cloudflare:/],
      input: { index: 'self-hosted.ts', migration: '../server/migration/worker.ts' },
    },
  },
});
