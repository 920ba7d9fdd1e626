export function tableUrl(origin: string, tableId: string): string {
  return `${origin}/api/tables/${encodeURIComponent(tableId)}`;
}
