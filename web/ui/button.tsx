import type { ComponentChildren, JSX } from 'preact';

export function Button(props: {
  /** Any of `primary`, `quiet`, `small` and `danger`. */
  readonly look?: string;
  readonly label?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${props.look ?? ''}`}
      aria-label={props.label}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}
