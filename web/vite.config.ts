import { defineConfig, type Plugin, type Rolldown } from 'vite';

const GAME_ENTRY = /web\/games\/([^/]+)\/index\.tsx$/;

/**
 * Small files compress badly, so all that a game needs at once is one chunk, and what several
 * games need joins the table's. The bundler places the rest.
 */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) {
    const { isEntry, importers = [] } = graph.getModuleInfo(user) ?? {};
    if (isEntry) return 'table';
    for (const importer of importers) users.add(importer);
  }
  const [game = null, another] = [...users].flatMap((user) => GAME_ENTRY.exec(user)?.[1] ?? []);
  return another ? 'table' : game;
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

/** The SGF reader would use these if they were there. Records reach it already decoded. */
const rolldownOptions = { external: ['iconv-lite', 'jschardet'] };

export default defineConfig({
  plugins: [gamePages()],
  // Plain `createElement` calls need no `children` keys and no JSX runtime, so they weigh less.
  oxc: {
    jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' },
    jsxInject: "import { createElement as jsxElement, Fragment as JsxFragment } from 'preact'",
  },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A list of one or two files would only repeat the import itself and what is already loaded.
      resolveDependencies: (_file, files) => (files.length > 2 ? files : []),
    },
    rolldownOptions: {
      ...rolldownOptions,
      preserveEntrySignatures: false,
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        // The page logs nothing itself, and its libraries' advice to developers is dead weight.
        minify: { compress: { dropConsole: true }, mangle: true, codegen: true },
        // Left as `const`, declarations compress better than when they are rewritten to `var`.
        topLevelVar: false,
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'first files' }],
        },
        // The first chunk lists the names of all the others, so they are kept short.
        hashCharacters: 'base36',
        entryFileNames: 'assets/[hash].js',
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: 'assets/[hash][extname]',
      },
    },
  },
  worker: { format: 'es', rolldownOptions },
});
