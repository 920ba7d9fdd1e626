const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** Below this a clock shows tenths and warns. */
export const LOW_TIME_MS = 10_000;

/** `2:05`, `1:02:05` or `0:09.4`. It rounds up, so that zero is shown only when time is out. */
export function clockText(leftMs: number, days: (days: number, hours: number) => string): string {
  if (leftMs > DAY_MS) {
    return days(Math.floor(leftMs / DAY_MS), Math.floor((leftMs % DAY_MS) / HOUR_MS));
  }
  const tenths = Math.ceil(leftMs / 100);
  if (tenths < LOW_TIME_MS / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(leftMs / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const pad = (count: number): string => `${count}`.padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** The same in whole seconds to the end, for a wait that needs no hurry. */
export function countdownText(
  leftMs: number,
  days: (days: number, hours: number) => string,
): string {
  return clockText(Math.ceil(leftMs / 1000) * 1000, days).replace(/\.0$/, '');
}
