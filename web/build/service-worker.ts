import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { SHELL_PATH } from '../../core/protocol/paths.ts';
import { bundleScript } from './bundle-script.ts';

const WEB = `${import.meta.dirname}/..`;
const FOR_OLD_BROWSERS = /^\/polyfills\/|\.old\.\w+$/;

/** Writes `service-worker.js` with the list of files to cache, so it changes whenever one of them does. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_options, bundle): Promise<void> {
      const entries = [
        ...globSync('*.{png,svg,webmanifest}', { cwd: `${WEB}/public` }).map((name) => ({
          url: `/${name}`,
          revision: hash('sha1', readFileSync(`${WEB}/public/${name}`)),
        })),
        ...Object.entries(bundle)
          .filter(([name]) => !name.startsWith('pages/'))
          .map(([name, file]) => ({
            // The Worker adds the security headers, which are cached with the page.
            url: name === 'index.html' ? SHELL_PATH : `/${name}`,
            // An asset's name has its hash already.
            revision:
              file.type === 'asset' && !name.startsWith('assets/')
                ? hash('sha1', file.source)
                : null,
          })),
      ];
      const files = {
        all: entries.filter(({ url }) => !FOR_OLD_BROWSERS.test(url)),
        oldBrowsers: entries.filter(({ url }) => FOR_OLD_BROWSERS.test(url)),
      };
      const script = await bundleScript(`${WEB}/service-worker/main.ts`);
      const source = `const FILES=${JSON.stringify(files)};${script}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}
