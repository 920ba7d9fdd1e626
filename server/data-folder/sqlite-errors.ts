const BUSY = 5;
const CORRUPT = 11;
const NOT_A_DATABASE = 26;

/** The low byte of an extended result code is the primary one. */
function codeOf(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

export function isBusy(error: unknown): boolean {
  return codeOf(error) === BUSY;
}

/** Whether the file is at fault, as opposed to a full disk or a lack of descriptors. */
export function isCorrupt(error: unknown): boolean {
  return [CORRUPT, NOT_A_DATABASE].includes(codeOf(error));
}
