import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { t } from '../strings/index.ts';

/** The first items of a list that can be too long to draw at once, and a button for more of them. */
export function useShowMore<Item>(
  items: readonly Item[],
  step: number,
): [readonly Item[], JSX.Element | null] {
  const [count, setCount] = useState(step);
  const button = (
    <Button look="small show-more" onClick={() => setCount(count + step)}>
      {t().showMore}
    </Button>
  );
  return [items.slice(0, count), items.length > count ? button : null];
}
