import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import type { Settings } from '../../core/protocol/settings.ts';
import { storageKey } from '../../core/protocol/storage-key.ts';

export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve('tableside/package.json'),
);

/** The parts of `wrangler.toml` that workerd needs too. */
export type WranglerConfig = {
  readonly compatibility_date: string;
  readonly compatibility_flags: readonly string[];
  readonly assets: { readonly binding: string };
  readonly exports: Readonly<Record<string, unknown>>;
};

export function readWranglerConfig(): WranglerConfig {
  const text = readFileSync(join(PACKAGE_ROOT, 'wrangler.toml'), 'utf8');
  return parse(text) as unknown as WranglerConfig;
}

/** Changes whenever the pages' scripts do, since each is named by its contents. */
export function pagesVersion(): string {
  return hash('sha256', readFileSync(join(PACKAGE_ROOT, 'dist/web/index.html'))).slice(0, 16);
}

const quote = JSON.stringify;
const SUPERVISION = `,
    (name = "supervision", address = "127.0.0.1:0", http = (), service = (name = "main", entrypoint = "supervision"))`;

/** workerd's configuration. Its address and folders are given on the command line. */
export function workerdConfig(
  wrangler: WranglerConfig,
  settings: Settings | null,
  script = 'index.js',
): string {
  const namespaces = Object.keys(wrangler.exports).map(
    (name) =>
      `(className = ${quote(name)}, uniqueKey = ${quote(storageKey(name))}, enableSql = true)`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = "main")${settings?.isProxied ? SUPERVISION : ''}],
  services = [
    (name = "files", disk = ()),
    (name = "data", disk = (writable = true)),
    (name = "data-to-read", disk = ()),
    (name = "internet", network = (allow = ["public"], tlsOptions = (trustBrowserCas = true))),
    (name = "main", worker = (
      modules = [(name = "index.js", esModule = embed "/${script}")],
      compatibilityDate = ${quote(wrangler.compatibility_date)},
      compatibilityFlags = ${quote(wrangler.compatibility_flags)},
      durableObjectNamespaces = [${namespaces.join(', ')}],
      durableObjectStorage = (localDisk = "data"),
      bindings = [
        (name = ${quote(wrangler.assets.binding)}, service = "files"),
        (name = "DATA_FOLDER", service = "data-to-read"),
        (name = "OPERATOR_KEY", fromEnvironment = "OPERATOR_KEY"),
        (name = "HEARTBEAT", fromEnvironment = "HEARTBEAT"),
        (name = "SETTINGS", json = ${quote(quote(settings))}),
      ],
    )),
  ],
);
`;
}
