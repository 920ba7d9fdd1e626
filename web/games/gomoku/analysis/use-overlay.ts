import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { keyOf, overlays } from '../marks.ts';

/** Has a panel's drawing shown on any board that shows `position`, and made anew when `inputs` change. */
export function useOverlay(
  position: Position,
  draw: () => ComponentChildren,
  inputs: readonly unknown[],
): void {
  const after = keyOf(position);
  useEffect(() => {
    const overlay = { after, drawing: draw() };
    overlays.value = [...overlays.peek(), overlay];
    return () => {
      overlays.value = overlays.peek().filter((each) => each !== overlay);
    };
  }, [after, ...inputs]);
}
