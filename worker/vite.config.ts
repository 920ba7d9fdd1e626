import { defineConfig } from 'vite';

/** The Worker as one module for `tableside serve`. wrangler makes its own bundle to deploy. */
export default defineConfig({
  ssr: { target: 'webworker', noExternal: true, resolve: { conditions: ['workerd', 'worker'] } },
  build: {
    ssr: 'self-hosted.ts',
    outDir: '../dist/worker',
    emptyOutDir: true,
    target: 'es2023',
    rolldownOptions: {
      external: [/^cloudflare:/],
      output: { codeSplitting: false, entryFileNames: 'index.js' },
    },
  },
});
