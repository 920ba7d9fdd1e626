import { join } from 'node:path';
import { launchWorkerd } from '../../support/workerd.ts';

export function launchParty(data, { className = 'Gomoku', deflate = false } = {}) {
  const config = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = "main")],
  services = [
    (name = "data", disk = (writable = true)),
    (name = "internet", network = (allow = [])),
    (name = "main", worker = (
      modules = [(name = "index.js", esModule = embed "/index.js")],
      compatibilityDate = "2026-11-01",
      compatibilityFlags = [${deflate ? '' : '"no_web_socket_compression"'}],
      durableObjectNamespaces = [(className = "${className}", uniqueKey = "rooms", enableSql = true)],
      durableObjectStorage = (localDisk = "data"),
      bindings = [(name = "Gomoku", durableObjectNamespace = "${className}")],
    )),
  ],
);`;
  return launchWorkerd(config, join(import.meta.dirname, 'worker.ts'), { data });
}
