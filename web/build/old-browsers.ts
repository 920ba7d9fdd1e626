import compat from 'core-js-compat';
import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';
import { lowerCss } from './lower-css.ts';
import { OLDEST } from './targets.ts';

const BUILT_INS = '\0built-ins';
const WORKER = /\.worker-[\w-]+\.js$/;

/** The release of core-js that completed ES2023, which is as far as `tsconfig.json` lets us go. */
const ES2023 = '3.30';

/** Every built-in that one of the oldest browsers lacks, whether or not it is used yet. */
const POLYFILLED = [
  ...compat({ targets: OLDEST, modules: ['es', 'web.structured-clone'], version: ES2023 }).list,
  'web.url.can-parse',
  'web.url.parse',
  'web.url-search-params.size',
].filter((name) => !name.startsWith('esnext'));

const builtIns: Plugin = {
  name: 'built-ins',
  resolveId: (id) => (id === BUILT_INS ? id : null),
  load: (id) =>
    id === BUILT_INS
      ? POLYFILLED.map((name) => `import 'core-js/modules/${name}';`).join('')
      : null,
};

/**
 * Writes the files that only an older browser asks for: the polyfills, and a `.old` twin of each
 * style sheet and worker. `web/polyfills` loads the twins.
 */
export function oldBrowsers(): Plugin {
  let scripts: Promise<string[]> | undefined;
  return {
    name: 'old-browsers',
    enforce: 'post',
    async generateBundle(_options, bundle): Promise<void> {
      const emit = (fileName: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName, source });
      const pageEntry = `${import.meta.dirname}/../polyfills/page.ts`;
      scripts ??= Promise.all(
        [BUILT_INS, pageEntry].map((input) => bundleScript(input, [builtIns])),
      );
      const [language = '', page] = await scripts;
      emit('polyfills/built-ins.js', language);
      emit('polyfills/page.js', `${language};${page}`);

      for (const [name, file] of Object.entries(bundle)) {
        const twin = name.replace(/\.\w+$/, '.old$&');
        if (WORKER.test(name)) emit(twin, `import '/polyfills/built-ins.js';import '/${name}';`);
        if (name.endsWith('.css') && file.type === 'asset') emit(twin, lowerCss(`${file.source}`));
      }
    },
  };
}
