/** Bounds on what a caller may send. `docs/limits.md` states them for users. */
export const MAX_MESSAGE_BYTES = 4096;
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 200;
export const MAX_MOVE_LENGTH = 40;
export const MAX_SEATS = 8;
export const MAX_TOPICS = 8;
export const MIN_CLOCK_MS = 1000;
export const MAX_CLOCK_MS = 30 * 86_400_000;
export const MAX_MOVES_PER_MATCH = 50_000;
export const MAX_FIRST_TO = 99;
/** A view's latest moves: enough for a list to open on. More would make every late join dearer. */
export const RECENT_MOVES = 12;
export const KEPT_CHAT_LINES = 200;
export const KEPT_AUDIENCE_LINES = 100;
export const MAX_SILENCED = 500;
export const MATCHES_PER_PAGE = 100;
/** Few enough for a phone to check a page of throws without a pause. */
export const EVENTS_PER_PAGE = 200;
/** The share of a command's rate that an accepted move uses, so that programs can play at speed. */
export const MOVE_COST = 1 / 50;
/** What a line of the audience's uses, so that changing tokens gets nobody more than one a second. */
export const LINE_COST = 20;

/** Sockets of any kind at a table, which leaves room for every player's tabs. */
export const SOCKETS_PER_TABLE = 300;
/** Clients ping every three seconds. A socket that is quiet for this long yields to a new one. */
export const QUIET_AFTER_MS = 4500;
/** A player who has been quiet for this long shows as away. */
export const AWAY_AFTER_MS = 14_000;
/** A socket with this much that its other end has not taken is closed. */
const MAX_UNREAD_BYTES = 256 * 1024;

/** A large tournament and its boards come as two frames, each of which can be larger than that. */
export function maxUnreadBytes(largestFrame: number): number {
  return MAX_UNREAD_BYTES + 2 * largestFrame;
}
