import { SEAT_LINK } from '../../core/protocol/paths.ts';

const SEAT_PATH = new RegExp(`/[te]/[\\w-]+#${SEAT_LINK}.*`);

/** The path and fragment of a private link to a table or a tournament, if the text has one. */
export function seatPathIn(text: string): string | undefined {
  return SEAT_PATH.exec(text)?.[0];
}
