import { defineConfig } from 'vite';
import { chunkOf } from './build/chunks.ts';
import { gamePages } from './build/game-pages.ts';
import { oldBrowsers } from './build/old-browsers.ts';
import { serviceWorker } from './build/service-worker.ts';
import { BUILD_TARGET } from './build/targets.ts';

export default defineConfig({
  plugins: [gamePages(), oldBrowsers(), serviceWorker()],
  build: {
    target: BUILD_TARGET,
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Safari 15 has the build turn class fields into assignments. This spares their helpers.
      transform: { assumptions: { setPublicClassFields: true } },
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'table page' }],
        },
      },
    },
  },
  // V8 folds a top-level `const` into the engine's loops, but not a `var`.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
});
