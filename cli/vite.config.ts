import { defineConfig } from 'vite';

/** The command with its libraries bundled in, so that workerd is all there is to install. */
export default defineConfig({
  ssr: { noExternal: true, external: ['workerd'] },
  build: {
    ssr: 'main.ts',
    outDir: '../dist/cli',
    emptyOutDir: true,
    target: 'node20',
    // Optional companions of ws and of the SGF parser, which both do without.
    rolldownOptions: { external: ['bufferutil', 'utf-8-validate', 'iconv-lite', 'jschardet'] },
  },
});
