import { join } from 'node:path';
import type { SelfHosted } from '../../core/self-hosted.ts';
import { replaceFile } from './folder.ts';

/** The same as in `wrangler.toml`. */
export const COMPATIBILITY = { date: '2026-11-01', flags: ['no_web_socket_compression'] };

/** A key names its objects' folder on disk, so changing one would lose their data. */
const OBJECTS = [
  { binding: 'TABLES', className: 'TableObject', key: 'tables' },
  { binding: 'RELAYS', className: 'RelayObject', key: 'relays' },
  { binding: 'LOBBY', className: 'LobbyObject', key: 'lobby' },
];

const quote = JSON.stringify;

/** Writes workerd's configuration and returns its path. */
export function writeConfig(folder: string, settings: SelfHosted): string {
  const path = join(folder, 'workerd.capnp');
  replaceFile(path, workerdConfig(settings));
  return path;
}

/** The address, the two folders and the script's path are given on the command line. */
function workerdConfig(settings: SelfHosted): string {
  const namespaces = OBJECTS.map(
    ({ className, key }) => `(className = "${className}", uniqueKey = "${key}", enableSql = true)`,
  );
  const bindings = OBJECTS.map(
    ({ binding, className }) => `(name = "${binding}", durableObjectNamespace = "${className}")`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = "main")],
  services = [
    (name = "files", disk = ()),
    (name = "data", disk = (writable = true)),
    (name = "internet", network = (allow = [])),
    (name = "main", worker = (
      modules = [(name = "index.js", esModule = embed "/index.js")],
      compatibilityDate = "${COMPATIBILITY.date}",
      compatibilityFlags = ${quote(COMPATIBILITY.flags)},
      durableObjectNamespaces = [${namespaces.join(', ')}],
      durableObjectStorage = (localDisk = "data"),
      bindings = [
        ${bindings.join(', ')},
        (name = "ASSETS", service = "files"),
        (name = "SELF_HOSTED", json = ${quote(quote(settings))}),
      ],
    )),
  ],
);
`;
}
