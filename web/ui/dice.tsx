import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import './dice.css';

/** Each pip is a point on a 10 by 10 face, written as its two digits. */
const PIPS = ['', '55', '37 73', '37 55 73', '33 37 73 77', '33 37 55 73 77', '33 35 37 73 75 77'];

/** A flat die, 1em wide. Face 0 is blank. Screen readers hear the number. */
export function Die({ face }: { readonly face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="1 1 8 8" role="img" aria-label={`${face || '?'}`} data-face={face}>
      <path d={PIPS[face]?.replace(/(\d)(\d)/g, 'M$1 $2h0')} />
    </svg>
  );
}

interface DiceProps {
  /** Zeros stand for dice that have not been thrown yet. */
  readonly faces: readonly number[];
  /** The dice tumble when this grows, so two equal throws both show. A count of throws will do. */
  readonly throwId: number;
  /** A roll is on its way to the server. The dice shake and show no face until it is back. */
  readonly shaking?: boolean;
}

/**
 * A row of dice that tumble and land on the given faces. Each is 1em wide: set `font-size`.
 * A die is a cube only while it tumbles, and the face thrown is painted last, so that a browser
 * without 3D layers shows the right one too.
 */
export function Dice({ faces, throwId, shaking }: DiceProps): JSX.Element {
  const shown = useRef({ throwId, tumbles: false });
  if (throwId !== shown.current.throwId) {
    shown.current = { throwId, tumbles: throwId > shown.current.throwId };
  }
  const motion = shaking ? 'shaking' : shown.current.tumbles ? 'tumbling' : '';
  return (
    <span class={`dice ${motion}`}>
      {faces.map((face, index) => (
        <span class="cube" key={`${throwId}-${index}`}>
          <span aria-hidden="true">
            {motion === 'tumbling' &&
              hiddenFaces(face).map((other) => <Die key={other} face={other} />)}
          </span>
          <Die face={shaking ? 0 : face} />
        </span>
      ))}
    </span>
  );
}

/** The four sides in opposite pairs, then the back. Opposite faces of a die add up to seven. */
function hiddenFaces(front: number): number[] {
  const sides = [1, 6, 2, 5, 3, 4].filter((face) => face !== front && face !== 7 - front);
  return front ? [...sides, 7 - front] : [];
}
