export const MAX_ENTRANTS = 512;
/** Its games grow with the square of this. */
export const MAX_ROUND_ROBIN_ENTRANTS = 64;
export const MAX_BOTS = 32;
export const MAX_ROUNDS = 30;
export const MAX_TITLE_LENGTH = 60;
export const MAX_THROWS = 1000;
export const MIN_SHOW_UP_MS = 1000;

export const USUAL_BREAK_MS = 20_000;
export const USUAL_SHOW_UP_MS = 60_000;
export const USUAL_THROWS = 30;
export const USUAL_RACE_LEVELS = 3;
