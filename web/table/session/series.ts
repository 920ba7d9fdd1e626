/** The numbers of wins that a series is offered to be played to. */
export const SERIES_LENGTHS: readonly number[] = [2, 3, 4, 5, 7, 10];
