import { errorLine } from '../core/protocol/error-line.ts';

export function logError(table: string | undefined, error: unknown): void {
  console.error(errorLine(table, error));
}
