import { getSystemErrorMap } from 'node:util';

/** Why the server cannot run or its data cannot be copied, in one line for its operator. */
export class ServerError extends Error {}

/** The system's or SQLite's words for a failure of the disk. Any other error is thrown on. */
export function diskFailure(error: unknown): string {
  const { errno = 0, errstr } = error as { errno?: number; errstr?: string };
  const reason = errstr ?? getSystemErrorMap().get(errno)?.[1];
  if (!reason) throw error;
  return reason;
}
