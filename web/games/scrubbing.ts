import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';

/** How far a finger must travel before its direction is plain. */
const SLOP_PX = 8;

type Handler = (event: TargetedPointerEvent<HTMLElement>) => void;

/**
 * Reports a tap or a sideways drag as a share of the element's width. A range input would jump
 * under any finger that only means to scroll. The element needs `touch-action: pan-y`.
 */
export function useScrubbing(
  onScrub: (share: number) => void,
): Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp', Handler> {
  const drag = useRef({ x: 0, y: 0, isSideways: false });
  const scrub: Handler = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onScrub(Math.max(0, Math.min(1, (clientX - left) / width)));
  };
  return {
    onPointerDown({ clientX, clientY, currentTarget, pointerId }) {
      drag.current = { x: clientX, y: clientY, isSideways: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const { x, y } = drag.current;
      const across = Math.abs(event.clientX - x);
      drag.current.isSideways ||= across > Math.max(SLOP_PX, Math.abs(event.clientY - y));
      if (drag.current.isSideways) scrub(event);
    },
    // A scroll ends in `pointercancel` instead.
    onPointerUp: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event),
  };
}
