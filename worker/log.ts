/** One JSON line for each error. It holds nothing of the request, which may carry secrets. */
export function logError(table: string | undefined, error: unknown): void {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  console.error(JSON.stringify({ level: 'error', table, message, stack }));
}
