import { CLOSED_TWO, SHAPE_COUNT } from '../../core/games/gomoku/engine/patterns.ts';
import {
  type ColourWeights,
  TABLE_LENGTHS,
  type TableName,
  WEIGHT_UNIT,
  type WeightSet,
  type Weights,
} from '../../core/games/gomoku/engine/weights.ts';

/** Every weight of every set in one row, as log odds. */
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

export function modelOf(weights: Weights): Model {
  const all = SETS.flatMap((set) => TABLES.flatMap((table) => weights[set][table]));
  return Float64Array.from(all, (weight) => weight / WEIGHT_UNIT);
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

/** Where tuning starts: a longer or more open shape is better, and nothing else is known. */
export function untunedWeights(): Weights {
  const model = new Float64Array(WEIGHT_COUNT);
  for (const set of SETS) {
    for (let shape = CLOSED_TWO; shape < SHAPE_COUNT; shape++) {
      const rank = shape - CLOSED_TWO + 1;
      model[offsetOf(set, 'worth') + shape] = rank / 100;
      model[offsetOf(set, 'attack') + shape] = rank / 2;
      model[offsetOf(set, 'block') + shape] = rank / 3;
    }
  }
  return weightsOf(model);
}
