const SEAT_PATH = /\/[te]\/[\w-]+#seat=.*/;

/** The path and fragment of a private link to a table or a tournament, if the text has one. */
export function seatPathIn(text: string): string | undefined {
  return SEAT_PATH.exec(text)?.[0];
}
