import type { ComponentChildren, JSX } from 'preact';

/** Strokes on a 24 by 24 grid, kept apart from those that every table has to download. */
const ICONS = {
  redo: 'm16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  open: 'M3.5 18.5V5.5h6l2 2.5h7.5v3M3.5 18.5 6.5 11h15l-3 7.5z',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7',
  promote: 'M12 19V6M6.5 11 12 5.5l5.5 5.5',
  mainLine: 'M12 20V9M6.5 14 12 8.5l5.5 5.5M6 4.5h12',
  move: 'm6 4 12.5 7.5-5.5 1.5-2.5 5.5z',
  circle: 'M12 5.5a6.5 6.5 0 1 0 .01 0',
  square: 'M6 6h12v12H6z',
  triangle: 'm12 5 7.5 13h-15z',
  cross: 'm6 6 12 12M18 6 6 18',
  label: 'M6 19 12 5l6 14M8.2 14.5h7.6',
  arrow: 'M5 19 19 5M10 5h9v9',
};

export function StudyIcon({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A button with a picture for a face. It stays focusable when disabled, so that focus is not lost. */
export function ToolButton(props: {
  readonly label: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet icon-button"
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.pressed}
      aria-disabled={props.disabled}
      onClick={() => props.disabled || props.onClick()}
    >
      {props.children}
    </button>
  );
}
