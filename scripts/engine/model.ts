import { CLOSED_TWO, SHAPE_COUNT } from '../../core/games/gomoku/engine/patterns.ts';
import type { Random } from '../../core/games/gomoku/engine/random.ts';
import {
  type ColourWeights,
  TABLE_LENGTHS,
  type TableName,
  WEIGHT_UNIT,
  type WeightSet,
  type Weights,
} from '../../core/games/gomoku/engine/weights.ts';

/** Every weight of every set in one row, at its true value. */
export type Model = Float64Array;

const SETS: readonly WeightSet[] = ['gomoku', 'renjuBlack', 'renjuWhite'];
const TABLES = Object.keys(TABLE_LENGTHS) as TableName[];

function lengthOf(tables: readonly TableName[]): number {
  return tables.reduce((sum, table) => sum + TABLE_LENGTHS[table], 0);
}

const SET_LENGTH = lengthOf(TABLES);
const STARTS = TABLES.map((_, index) => lengthOf(TABLES.slice(0, index)));
export const WEIGHT_COUNT = SETS.length * SET_LENGTH;

export function offsetOf(set: WeightSet, table: TableName): number {
  return SETS.indexOf(set) * SET_LENGTH + (STARTS[TABLES.indexOf(table)] ?? 0);
}

function modelFrom(table: (set: WeightSet, name: TableName) => readonly number[]): Model {
  return Float64Array.from(SETS.flatMap((set) => TABLES.flatMap((name) => table(set, name))));
}

function filled(weight: (name: TableName, index: number) => number): Model {
  return modelFrom((_, name) =>
    Array.from({ length: TABLE_LENGTHS[name] }, (_, index) => weight(name, index)),
  );
}

/** How large each weight is expected to be. Those that count many times in a position are small. */
export const SIZES: Model = filled((name) =>
  name === 'worth' ? 1 / 8 : name === 'forcing' ? 1 / 2 : 1,
);

export function modelOf(weights: Weights): Model {
  return modelFrom((set, name) => weights[set][name]).map((weight) => weight / WEIGHT_UNIT);
}

export function weightsOf(model: Model): Weights {
  const colour = (set: WeightSet): ColourWeights => {
    const entries = TABLES.map((table) => {
      const start = offsetOf(set, table);
      const part = model.subarray(start, start + TABLE_LENGTHS[table]);
      return [table, Array.from(part, (weight) => Math.round(weight * WEIGHT_UNIT) | 0)];
    });
    return Object.fromEntries(entries);
  };
  return {
    gomoku: colour('gomoku'),
    renjuBlack: colour('renjuBlack'),
    renjuWhite: colour('renjuWhite'),
  };
}

/** Where tuning starts: a network at random, and a liking for longer or more open shapes. */
export function untunedWeights(random: Random): Weights {
  const upTo = (limit: number): number => (2 * random() - 1) * limit;
  const weightOf = (name: TableName, index: number): number => {
    const rank = index < SHAPE_COUNT ? Math.max(0, index - CLOSED_TWO + 1) : 0;
    if (name === 'attack') return rank / 2;
    if (name === 'block') return rank / 3;
    if (name === 'worth') return upTo(0.01);
    if (name === 'hidden') return upTo(0.6);
    if (name === 'output') return index % 2 ? 0.4 : -0.4;
    return 0;
  };
  return weightsOf(filled(weightOf));
}
