export interface Setup {
  readonly host: string;
  readonly port: number;
  /** The value of the Worker's `SELF_HOSTED` binding. */
  readonly settings: object;
}

/** The same date as in `wrangler.toml`. */
const COMPATIBILITY_DATE = '2026-11-01';

/** A key names its objects' folder on disk, so changing one would lose their data. */
const OBJECTS = [
  { binding: 'TABLES', className: 'TableObject', key: 'tables' },
  { binding: 'RELAYS', className: 'RelayObject', key: 'relays' },
  { binding: 'LOBBY', className: 'LobbyObject', key: 'lobby' },
];

const quote = JSON.stringify;

/** workerd's configuration. The two folders and the script's path are given on its command line. */
export function workerdConfig({ host, port, settings }: Setup): string {
  const namespaces = OBJECTS.map(
    ({ className, key }) => `(className = "${className}", uniqueKey = "${key}", enableSql = true)`,
  );
  const bindings = OBJECTS.map(
    ({ binding, className }) => `(name = "${binding}", durableObjectNamespace = "${className}")`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = ${quote(authority(host, port))}, http = (), service = "main")],
  services = [
    (name = "files", disk = ()),
    (name = "data", disk = (writable = true)),
    (name = "internet", network = (allow = [])),
    (name = "main", worker = (
      modules = [(name = "index.js", esModule = embed "/index.js")],
      compatibilityDate = "${COMPATIBILITY_DATE}",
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

export function authority(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
