import type { Colour } from '../position.ts';
import type { GomokuRefusalCode } from '../refusals.ts';

export const OPENINGS = [
  'centre',
  'free',
  'pro',
  'long-pro',
  'swap',
  'swap2',
  'taraguchi-10',
  'soosyrv-8',
] as const;
export type Opening = (typeof OPENINGS)[number];

/** Names a step of an opening. `play` is the rest of the match. Stored states hold these names. */
export type Phase =
  | 'propose'
  | 'answer'
  | 'extend'
  | 'decide'
  | `stone-${number}`
  | `swap-${number}`
  | 'declare'
  | 'offer'
  | 'pick'
  | 'play';

/** A square around the first stone, or for that stone itself around the middle of the board. */
export interface Zone {
  /** The length of its side, in points. */
  readonly side: number;
  readonly keeps: 'inside' | 'outside';
}

/** What a move that is a word leads to. */
export interface Choice {
  readonly next: Phase;
  /** The players exchange colours. */
  readonly swaps?: boolean;
  /** How many fifth moves Black will offer. */
  readonly offers?: number;
}

/** `by` is the player who holds that colour at the time, whatever the colour of the stones. */
export type Step = { readonly by: Colour } & (
  | { readonly kind: 'stones'; readonly upTo: number; readonly next: Phase }
  | {
      readonly kind: 'choice';
      readonly choices: Readonly<Record<string, Choice>>;
      readonly refusal: GomokuRefusalCode;
    }
  | { readonly kind: 'offer' | 'pick'; readonly next: Phase }
);

export interface OpeningRule {
  /** By the stone's number, from 1. Offers are free of them. */
  readonly zones?: Readonly<Record<number, Zone>>;
  /** A match begins with the first. Without any, the colours are settled from the start. */
  readonly steps?: Readonly<Partial<Record<Phase, Step>>>;
  readonly renjuOnly?: true;
}

const inside = (side: number): Zone => ({ side, keeps: 'inside' });
const outside = (side: number): Zone => ({ side, keeps: 'outside' });

function stones(by: Colour, upTo: number, next: Phase): Step {
  return { kind: 'stones', by, upTo, next };
}

function choice(by: Colour, refusal: GomokuRefusalCode, choices: Record<string, Choice>): Step {
  return { kind: 'choice', by, refusal, choices };
}

const swapOrKeep = (next: Phase): Record<string, Choice> => ({
  swap: { next, swaps: true },
  keep: { next },
});

const swap = (by: Colour, next: Phase): Step => choice(by, 'choose-swap', swapOrKeep(next));

const FIFTH_MOVES = {
  offer: { kind: 'offer', by: 'black', next: 'pick' },
  pick: { kind: 'pick', by: 'white', next: 'play' },
} as const;

export const OPENING_RULES: Readonly<Record<Opening, OpeningRule>> = {
  centre: { zones: { 1: inside(1) } },
  free: {},
  pro: { zones: { 1: inside(1), 3: outside(5) } },
  'long-pro': { zones: { 1: inside(1), 3: outside(7) } },

  swap: { steps: { propose: stones('black', 3, 'swap-3'), 'swap-3': swap('white', 'play') } },

  swap2: {
    steps: {
      propose: stones('black', 3, 'answer'),
      answer: choice('white', 'choose-or-add', {
        black: { next: 'play', swaps: true },
        white: { next: 'play' },
        add: { next: 'extend' },
      }),
      extend: stones('white', 5, 'decide'),
      decide: choice('black', 'choose-colour', {
        black: { next: 'play' },
        white: { next: 'play', swaps: true },
      }),
    },
  },

  'taraguchi-10': {
    renjuOnly: true,
    zones: { 1: inside(1), 2: inside(3), 3: inside(5), 4: inside(7), 5: inside(9) },
    steps: {
      'stone-1': stones('black', 1, 'swap-1'),
      'swap-1': swap('white', 'stone-2'),
      'stone-2': stones('white', 2, 'swap-2'),
      'swap-2': swap('black', 'stone-3'),
      'stone-3': stones('black', 3, 'swap-3'),
      'swap-3': swap('white', 'stone-4'),
      'stone-4': stones('white', 4, 'swap-4'),
      'swap-4': choice('black', 'choose-swap-or-offer', {
        ...swapOrKeep('stone-5'),
        offer: { next: 'offer', offers: 10 },
      }),
      'stone-5': stones('black', 5, 'swap-5'),
      'swap-5': swap('white', 'play'),
      ...FIFTH_MOVES,
    },
  },

  'soosyrv-8': {
    renjuOnly: true,
    zones: { 1: inside(1), 2: inside(3), 3: inside(5) },
    steps: {
      propose: stones('black', 3, 'swap-3'),
      'swap-3': swap('white', 'stone-4'),
      'stone-4': stones('white', 4, 'declare'),
      declare: choice(
        'white',
        'choose-offer-count',
        Object.fromEntries(
          [1, 2, 3, 4, 5, 6, 7, 8].map((offers) => [`offer ${offers}`, { next: 'swap-4', offers }]),
        ),
      ),
      'swap-4': swap('black', 'offer'),
      ...FIFTH_MOVES,
    },
  },
};
