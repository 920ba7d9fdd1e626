import { errorLine } from '../core/protocol/error-line.ts';

export function logError(objectName: string | undefined, error: unknown): void {
  console.error(errorLine(objectName, error));
}
