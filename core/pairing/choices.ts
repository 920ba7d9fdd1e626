import type { Arrangement } from '../table/arranged.ts';

/** What one can ask to play. They are few, so that two visitors are likely to pick the same. */
export const PAIRING_CHOICES = {
  'gomoku-blitz': { game: 'gomoku', clock: { initialMs: 180_000, incrementMs: 2000 } },
  'gomoku-rapid': { game: 'gomoku', clock: { initialMs: 600_000, incrementMs: 5000 } },
  pig: { game: 'pig', clock: { perMoveMs: 30_000 } },
} as const satisfies Record<string, Arrangement['table']>;

export type PairingChoice = keyof typeof PAIRING_CHOICES;

export const PAIRING_PATH = '/api/pairing';

export interface Pairing {
  /** Where the caller is seated, or null if nobody came. */
  readonly table: string | null;
}

/** Each choice is a topic, whose entry `wanted` says that somebody else is asking for it just now. */
export type PairingTopics = Record<PairingChoice, true>;
