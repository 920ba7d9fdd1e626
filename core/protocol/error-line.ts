/** An error as one line of JSON. It holds nothing of the request, which may carry secrets. */
export function errorLine(table: string | undefined, error: unknown): string {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return JSON.stringify({ level: 'error', table, message, stack });
}
