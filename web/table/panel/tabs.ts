import { computed, type ReadonlySignal, signal } from '@preact/signals';

export type Tab = 'moves' | 'chat' | 'audience' | 'analysis';

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

/** The layout in which the panel stands beside the board. */
export const isBeside = matching('(min-aspect-ratio: 5 / 4)');
/** The same, with the height for the panel to be always open. */
export const isWide = matching('(min-aspect-ratio: 5 / 4) and (min-height: 30rem)');

export const chosenTab = signal<Tab | null>(null);

/** On a phone, an open panel makes the page longer than the screen. */
export const isUnfolded = computed(() => chosenTab.value !== null && !isWide.value);
