import type { ComponentChildren, JSX } from 'preact';
import type { Headline } from '../session/turn-headline.ts';

/** The line that says how things stand, with room for the buttons that answer it. */
export function Status(props: {
  readonly headline: Headline;
  /** The match is over, which gets a card of its own. */
  readonly isEnd?: boolean;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { text, detail, tone } = props.headline;
  return (
    <div class={`status ${tone ?? ''} ${props.isEnd ? 'end' : ''}`}>
      <p role="status">
        <strong>{text}</strong> <span>{detail}</span>
      </p>
      {props.children}
    </div>
  );
}
