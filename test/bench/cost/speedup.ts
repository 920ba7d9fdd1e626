/** How much faster than real time the metered Worker lives, so that a human pace takes seconds. */
export const SPEEDUP = 50;
