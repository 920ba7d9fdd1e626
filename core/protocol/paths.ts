/** What a path names as a table, whether or not there is one. */
export function tableIdIn(path: string): string | undefined {
  return /^\/(?:api\/tables|t|embed)\/([^/]+)/.exec(path)?.[1];
}

export function tableUrl(origin: string, tableId: string): string {
  return `${origin}/api/tables/${encodeURIComponent(tableId)}`;
}

export function tournamentUrl(origin: string, id: string): string {
  return `${origin}/api/tournaments/${encodeURIComponent(id)}`;
}
