import { defineConfig, type Plugin, type Rolldown } from 'vite';

const GAME_ENTRY = /web\/games\/([^/]+)\/index\.tsx$/;
const CONTROLS = /web\/pages\/table\/controls\.tsx$/;

/**
 * A table page is three scripts: what all games share, its game, and its controls. Left to itself,
 * the bundler would add a small file for each set of modules that another page uses too.
 */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) {
    const { isEntry, importers = [] } = graph.getModuleInfo(user) ?? {};
    if (isEntry) return 'main';
    for (const importer of importers) users.add(importer);
  }
  const [game, another] = [...users].flatMap((user) => GAME_ENTRY.exec(user)?.[1] ?? []);
  const isInControls = [...users].some((user) => CONTROLS.test(user));
  if (game) return another || isInControls ? 'main' : game;
  return isInControls ? 'controls' : null;
}

/** A chunk's file and styles, and those of all that it imports. */
function filesOf(fileName: string, bundle: Rolldown.OutputBundle): string[] {
  const chunk = bundle[fileName];
  if (chunk?.type !== 'chunk') return [];
  return [
    ...chunk.imports.flatMap((imported) => filesOf(imported, bundle)),
    fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
  ];
}

/** Writes `pages/<game>.html`, which names the game's files so that all load in one round trip. */
function gamePages(): Plugin {
  return {
    name: 'game-pages',
    enforce: 'post',
    generateBundle(_options, bundle): void {
      const html = String((bundle['index.html'] as Rolldown.OutputAsset).source);
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const game = chunk.moduleIds.map((id) => GAME_ENTRY.exec(id)?.[1]).find(Boolean);
        if (!game) continue;
        const links = [...new Set(filesOf(chunk.fileName, bundle))]
          .filter((file) => !html.includes(file))
          .map((file) => {
            const rel = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
            return `<link rel="${rel}" crossorigin href="/${file}">`;
          });
        const source = html.replace('</head>', `${links.join('')}</head>`);
        this.emitFile({ type: 'asset', fileName: `pages/${game}.html`, source });
      }
    },
  };
}

export default defineConfig({
  plugins: [gamePages()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'table page' }],
        },
      },
    },
  },
  worker: { format: 'es' },
});
