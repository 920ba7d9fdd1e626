const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069]/gu;

/** Makes outside text safe to show: it can neither drive a terminal nor turn its neighbours round. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}
