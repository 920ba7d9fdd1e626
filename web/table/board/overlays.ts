/** What `/embed/<id>?overlay=` takes: the board alone, with its clocks, or a score bar. */
export const OVERLAYS = ['board', 'clocks', 'score'] as const;

export type Overlay = (typeof OVERLAYS)[number];
