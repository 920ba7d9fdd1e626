import * as v from 'valibot';

/** A schema that gives one message, whatever is wrong with the number. */
export function wholeNumber(min: number, max: number, message: string): v.GenericSchema<number> {
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}
