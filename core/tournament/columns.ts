import type { Format, Standing } from './view.ts';

export type Column = Exclude<keyof Standing, 'entrant' | 'rank' | 'corrected'>;

/** What decides the standings, in order. */
export const DECIDED_BY: Record<Format, readonly Column[]> = {
  swiss: ['points', 'buchholz', 'sonnebornBerger'],
  'round-robin': ['points', 'sonnebornBerger', 'headToHead'],
  knockout: ['reached'],
  race: ['points', 'totalMs'],
};
