export interface Score {
  /** The share of the points, from 0 to 1. */
  readonly share: number;
  /** The ends of its 95% interval. */
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/**
 * `pairs` holds the mean result of each opening's two games. They are not independent of each
 * other, so a pair is one sample. Wilson's interval is used, with as many samples as the spread of
 * the pairs is worth, since a plain one shrinks to nothing when one side wins every game.
 */
export function scoreOf(pairs: readonly number[]): Score {
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length;
  const share = mean(pairs);
  const variance = mean(pairs.map((pair) => (pair - share) ** 2));
  const perPair = variance > 0 ? Math.min((share * (1 - share)) / variance, 2) : 1;
  const samples = pairs.length * perPair;
  const pull = Z ** 2 / samples;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { share, low: centre - margin, high: centre + margin };
}

export function describeScore({ share, low, high }: Score): string {
  const percent = (value: number): string => `${(100 * Math.abs(value)).toFixed(1)}%`;
  return `${percent(share)} (95% interval ${percent(low)} to ${percent(high)})`;
}
