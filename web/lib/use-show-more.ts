import { useState } from 'preact/hooks';

/**
 * How many items to draw of a list that can be too long to draw at once. While there are more, it
 * also gives a function that adds another `step` of them.
 */
export function useShowMore(
  total: number,
  step: number,
): [count: number, showMore: (() => void) | undefined] {
  const [count, setCount] = useState(step);
  return count < total ? [count, () => setCount(count + step)] : [total, undefined];
}
