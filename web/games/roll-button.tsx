import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from '../lib/keys.ts';
import './roll-button.css';

/** On a fast connection the dice are back before a double click ends, so the ticket cannot catch it. */
const DOUBLE_CLICK_MS = 500;

interface RollButtonProps {
  readonly ready: boolean;
  readonly onRoll: () => void;
  readonly children: ComponentChildren;
}

/** Throws once for a click, a double click or a held R. It keeps the focus between turns. */
export function RollButton({ ready, onRoll, children }: RollButtonProps): JSX.Element {
  const [resting, setResting] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function roll(): void {
    if (!ready || resting) return;
    setResting(true);
    timer.current = setTimeout(() => setResting(false), DOUBLE_CLICK_MS);
    onRoll();
  }

  useKeys({ r: roll });
  return (
    <button
      type="button"
      class="button primary roll"
      aria-disabled={!ready || resting}
      onClick={roll}
    >
      {children} <kbd>R</kbd>
    </button>
  );
}
