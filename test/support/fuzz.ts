import * as fc from 'fast-check';

export const word = fc.constantFrom(
  '__proto__',
  'constructor',
  'toString',
  'roll',
  'h8',
  'draw',
  'pig',
  '',
);

export const value = fc.oneof(
  word,
  fc.integer({ min: -1, max: 9 }),
  fc.double(),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);

export const fields = (names) =>
  fc.dictionary(fc.oneof(fc.constantFrom(...names), word), value, { maxKeys: 6 });

/** Whole, cut short, or nothing like it. */
export const textOf = (shape) =>
  fc.oneof(
    { weight: 6, arbitrary: shape.map((sent) => JSON.stringify(sent)) },
    fc.tuple(shape, fc.nat(60)).map(([sent, length]) => JSON.stringify(sent).slice(0, length)),
    fc.json(),
    fc.string({ unit: 'binary' }),
    fc.constant('['.repeat(2000) + ']'.repeat(2000)),
  );
