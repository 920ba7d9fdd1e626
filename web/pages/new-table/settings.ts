import { useState } from 'preact/hooks';
import { parse, safeParse } from 'valibot';
import type { TimeControl } from '../../../core/table/clock.ts';
import type { Guide } from '../../games/board.ts';
import { stored } from '../../lib/storage.ts';
import type { Preferences } from './plan.ts';

/** All that the form for a new table asks, the host's own name aside. */
export interface Settings extends Preferences {
  readonly options: unknown;
  readonly clock: TimeControl | null;
  /** The wins that decide a series, or 0 for none. */
  readonly firstTo: number;
  readonly listed: boolean;
  /** Keeps a game without guests off the server, even while there is a network. */
  readonly onDevice: boolean;
  readonly analysis: boolean;
  readonly strict: boolean;
  /** The names of the others who play on this device. */
  readonly companions: readonly string[];
}

const DEFAULTS: Settings = {
  options: {},
  clock: null,
  firstTo: 0,
  listed: false,
  onDevice: false,
  analysis: true,
  strict: false,
  companions: [],
};

/** A game's settings as they were left on this device. Each change is kept at once. */
export function useSettings(
  gameId: string,
  { schema }: Guide,
): [settings: Settings, change: (change: Partial<Settings>) => void] {
  const [kept] = useState(() => stored<Partial<Settings>>(`new-table.${gameId}`, {}));
  const settings = { ...DEFAULTS, ...kept.get() };
  // Another version of the page may have kept options that this one does not have.
  const read = safeParse(schema, settings.options);
  return [
    { ...settings, options: read.success ? read.output : parse(schema, {}) },
    (change) => kept.set({ ...kept.get(), ...change }),
  ];
}
