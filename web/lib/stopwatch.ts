/** `01:07`. */
export function timerText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => `${part}`.padStart(2, '0'))
    .join(':');
}

/** `01:07.4`: tenths tell close finishes apart. */
export function finishText(ms: number): string {
  return `${timerText(ms)}.${Math.floor(ms / 100) % 10}`;
}
