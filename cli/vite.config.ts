import { defineConfig } from 'vite';

/** The command and the client library, with all but the run-time dependencies bundled in. */
export default defineConfig({
  // valibot stays outside because the library's types name it.
  ssr: { noExternal: true, external: ['workerd', 'valibot'] },
  build: {
    ssr: true,
    outDir: '../dist/cli',
    emptyOutDir: true,
    target: 'node26',
    rolldownOptions: {
      input: {
        main: 'main.ts',
        pbrain: 'engine/pbrain.ts',
        client: '../client/index.ts',
      },
      // V8 folds a top-level `const` into the engine's loops, but not a `var`.
      output: { topLevelVar: false },
      // Optional companions of ws, which does without.
      external: ['bufferutil', 'utf-8-validate'],
    },
  },
});
