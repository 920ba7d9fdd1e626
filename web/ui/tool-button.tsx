import type { ComponentChildren, JSX } from 'preact';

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
