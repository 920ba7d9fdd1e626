import { type Colour, colourAt } from '../../position.ts';
import type { Properties } from './node.ts';
import { coordinatesOf } from './vertex.ts';

const SETUP = { AB: 'black', AW: 'white', AE: null } as const;

/** One value of `AB`, `AW` or `AE`. */
export interface Patch {
  /** In lower case. If well formed, a point or two corners of a rectangle: `aa` or `aa:tt`. */
  readonly points: string;
  /** Null clears the points. */
  readonly colour: Colour | null;
  /** As the node has it, such as `AB[aa]`. */
  readonly text: string;
}

export function patchesIn(properties: Properties): Patch[] {
  if (!properties.AB && !properties.AW && !properties.AE) return [];
  return Object.entries(SETUP)
    .flatMap(([name, colour]) =>
      [...new Set(properties[name])].map((value) => ({
        points: value.trim().toLowerCase(),
        colour,
        text: `${name}[${value}]`,
      })),
    )
    .filter(({ points }) => points);
}

export function isWellFormed({ points }: Pick<Patch, 'points'>): boolean {
  return /^[a-z]{2}(?::[a-z]{2})?$/.test(points);
}

/** The colour that `PL` says is to move. */
export function playerIn(properties: Properties): Colour | undefined {
  const player = properties.PL?.[0];
  if (player) return /^\s*[w2]/i.test(player) ? 'white' : 'black';
}

export type SetStone<Source> = Source & { readonly x: number; readonly y: number };

/**
 * The stones that the patches leave, in the order of the patches that put them there. Going from
 * last to first settles each point once, however many rectangles cover it.
 */
export function stonesLeftBy<Source extends Pick<Patch, 'points' | 'colour'>>(
  patches: readonly Source[],
): SetStone<Source>[] {
  const stones: SetStone<Source>[] = [];
  /** By column, a bit for each row that a later patch has decided. */
  const settled: number[] = [];
  for (const patch of patches.toReversed()) {
    const [x1, y1] = coordinatesOf(patch.points);
    const [x2, y2] = coordinatesOf(patch.points.slice(-2));
    const rows = (2 << Math.max(y1, y2)) - (1 << Math.min(y1, y2));
    for (let x = Math.max(x1, x2); x >= Math.min(x1, x2); x--) {
      const taken = settled[x] ?? 0;
      settled[x] = taken | rows;
      for (let open = patch.colour ? rows & ~taken : 0; open !== 0;) {
        const y = 31 - Math.clz32(open);
        stones.push({ ...patch, x, y });
        open ^= 1 << y;
      }
    }
  }
  return stones.reverse();
}

/**
 * Deals stones out by turns from Black, with gaps where one colour runs short, until it is the turn
 * of `next`. That is White by default if Black has more stones.
 */
export function byTurns<Stone extends Pick<Patch, 'colour'>>(
  stones: readonly Stone[],
  next: Colour | undefined,
): (Stone | undefined)[] {
  const black = stones.filter(({ colour }) => colour === 'black');
  const white = stones.filter(({ colour }) => colour === 'white');
  const mover = next ?? (black.length > white.length ? 'white' : 'black');
  const turns: (Stone | undefined)[] = [];
  while (black.length + white.length > 0 || colourAt(turns.length) !== mover) {
    turns.push((colourAt(turns.length) === 'black' ? black : white).shift());
  }
  return turns;
}
