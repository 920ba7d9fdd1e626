import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { launch, newFolder } from './processes.ts';

const bundles = new Map();

/** Bundles a Worker as the product's own is bundled, and returns the folder of its `index.js`. */
async function bundle(entry) {
  const outDir = newFolder();
  await build({
    root: join(import.meta.dirname, '../../../worker'),
    logLevel: 'warn',
    build: { outDir, rolldownOptions: { input: { index: entry } } },
  });
  return outDir;
}

/** Runs a Worker on the same workerd as the product. `folders` are the config's disk services. */
export async function launchWorkerd(config, entry, folders) {
  if (!bundles.has(entry)) bundles.set(entry, bundle(entry));
  const configPath = join(newFolder(), 'workerd.capnp');
  writeFileSync(configPath, config);
  return launch(createRequire(import.meta.url)('workerd').default, [
    'serve',
    configPath,
    `--import-path=${await bundles.get(entry)}`,
    ...Object.entries(folders).map(([name, path]) => `--directory-path=${name}=${path}`),
    '--socket-addr=http=127.0.0.1:0',
    '--control-fd=1',
  ]);
}
