import type { JSX } from 'preact';
import { StrokeIcon } from '../../ui/icon.tsx';

/** Strokes on a 24 by 24 grid, kept apart from those that every table has to download. */
const ICONS = {
  redo: 'm16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  open: 'M3.5 18.5V5.5h6l2 2.5h7.5v3M3.5 18.5 6.5 11h15l-3 7.5z',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7',
  promote: 'M12 19V6M6.5 11 12 5.5l5.5 5.5',
  mainLine: 'M12 20V9M6.5 14 12 8.5l5.5 5.5M6 4.5h12',
};

export function StudyIcon({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return <StrokeIcon path={ICONS[name]} />;
}
