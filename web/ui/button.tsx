import type { ComponentChildren, JSX } from 'preact';

export function Button(props: {
  /** Classes: any of `primary`, `quiet`, `small`, `danger` and `icon-button`, or the caller's own. */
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
