import { join } from 'node:path';
import type { SelfHosted } from '../../core/self-hosted.ts';
import { replaceFile } from './folder.ts';

/** The same as in `wrangler.toml`. */
export const COMPATIBILITY = { date: '2026-11-01', flags: ['no_web_socket_compression'] };

/** What workerd is to run, of all that the bundle exports. */
export interface Program {
  /** The default export, unless another is named. */
  readonly entrypoint?: string;
  /** A key names its objects' folder on disk, so changing one would lose their data. */
  readonly objects: readonly { binding: string; className: string; key: string }[];
  readonly settings?: SelfHosted;
}

export const HALL = { binding: 'HALL', className: 'HallObject', key: 'hall' };

export function service(settings: SelfHosted): Program {
  const objects = [
    HALL,
    { binding: 'RELAYS', className: 'RelayObject', key: 'relays' },
    { binding: 'LOBBY', className: 'LobbyObject', key: 'lobby' },
  ];
  return { objects, settings };
}

const quote = JSON.stringify;

/** Writes workerd's configuration and returns its path. */
export function writeConfig(folder: string, program: Program): string {
  const path = join(folder, 'workerd.capnp');
  replaceFile(path, workerdConfig(program));
  return path;
}

/** The address, the two folders and the script's path are given on the command line. */
function workerdConfig({ entrypoint, objects, settings }: Program): string {
  const namespaces = objects.map(
    ({ className, key }) => `(className = "${className}", uniqueKey = "${key}", enableSql = true)`,
  );
  const bindings = objects.map(
    ({ binding, className }) => `(name = "${binding}", durableObjectNamespace = "${className}")`,
  );
  const entry = entrypoint ? `, entrypoint = "${entrypoint}"` : '';
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = (name = "main"${entry}))],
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
        (name = "SELF_HOSTED", json = ${quote(quote(settings ?? null))}),
      ],
    )),
  ],
);
`;
}
