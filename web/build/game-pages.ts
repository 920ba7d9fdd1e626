import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES } from '../../core/language.ts';
import { bundleScript } from './bundle-script.ts';
import { GAME_ENTRY } from './chunks.ts';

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

/** The translations that a file asks for as soon as it runs. */
function translationsOf(file: string, language: string, bundle: Rolldown.OutputBundle): string[] {
  const chunk = bundle[file];
  const imported = chunk?.type === 'chunk' ? chunk.dynamicImports : [];
  return imported.filter((name) => name.includes(`/${language}-`));
}

function linkTo(file: string): string {
  const rel = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
  return `<link rel="${rel}" crossorigin href="/${file}">`;
}

/**
 * Writes `pages/<game>.<language>.html`, which names the game's files and their translations, so
 * that all load in one round trip. Meanwhile it opens the table's socket.
 */
export function gamePages(): Plugin {
  return {
    name: 'game-pages',
    enforce: 'post',
    async generateBundle(_options, bundle): Promise<void> {
      const dial = await bundleScript(`${import.meta.dirname}/../dial-ahead.ts`);
      // Before the styles, which would hold it up.
      const html = String((bundle['index.html'] as Rolldown.OutputAsset).source).replace(
        '<script',
        () => `<script>${dial.trim()}</script><script`,
      );
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const game = chunk.moduleIds.map((id) => GAME_ENTRY.exec(id)?.[1]).find(Boolean);
        if (!game) continue;
        const files = filesOf(chunk.fileName, bundle);
        for (const language of Object.keys(LANGUAGES)) {
          const translations = files.flatMap((file) => translationsOf(file, language, bundle));
          const needed = [...files, ...translations.flatMap((file) => filesOf(file, bundle))];
          const links = [...new Set(needed)].filter((file) => !html.includes(file)).map(linkTo);
          const source = html.replace('</head>', `${links.join('')}</head>`);
          this.emitFile({ type: 'asset', fileName: `pages/${game}.${language}.html`, source });
        }
      }
    },
  };
}
