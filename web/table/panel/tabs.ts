import { computed, signal } from '@preact/signals';

export type Tab = 'moves' | 'chat' | 'analysis';

/** The layout in which the panel has a column of its own, and so is always open. */
const wideScreen = matchMedia('(min-aspect-ratio: 5 / 4) and (min-height: 30rem)');
export const isWide = signal(wideScreen.matches);
wideScreen.addEventListener('change', () => {
  isWide.value = wideScreen.matches;
});

export const chosenTab = signal<Tab | null>(null);

/** On a phone, an open panel makes the page longer than the screen. */
export const isUnfolded = computed(() => chosenTab.value !== null && !isWide.value);
