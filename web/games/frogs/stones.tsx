import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FREE, headingAt, hop, landing, ROCK, type Row } from '../../../core/games/frogs/row.ts';
import { FrogArt, StoneArt } from './art.tsx';
import { t } from './strings/index.ts';
import './stones.css';

const HOP_MS = 300;

interface Props {
  readonly start: Row;
  readonly path: readonly number[];
  /** Makes each stone a button. Without it the row is a picture. */
  readonly onPick?: (place: number) => void;
  readonly hinted?: number;
}

/** A row of stones with its frogs, filling its box. */
export function Stones({ start, path, onPick, hinted }: Props): JSX.Element {
  const { row, places } = follow(start, path);
  const words = [...row].map((_, place) => describe(row, place));
  return (
    <div
      class="frogs-stones"
      style={{ '--count': row.length }}
      data-row={row}
      {...(onPick
        ? { role: 'group', 'aria-label': t().pond }
        : { role: 'img', 'aria-label': words.join('; ') })}
    >
      {[...row].map((kind, place) => {
        const stone = {
          class: `frogs-stone ${place === hinted ? 'hinted' : ''}`,
          style: { '--place': place },
        };
        const art = (
          <>
            <StoneArt isRock={kind === ROCK} />
            <small>{place + 1}</small>
          </>
        );
        return onPick ? (
          <button
            {...stone}
            key={place}
            type="button"
            aria-label={words[place]}
            aria-disabled={kind === FREE || kind === ROCK}
            // The second half of a double click lands on the stone that the frog has just left.
            onClick={() => headingAt(row, place) && onPick(place)}
            onKeyDown={moveFocus}
          >
            {art}
          </button>
        ) : (
          <span {...stone} key={place}>
            {art}
          </span>
        );
      })}
      {places.map(
        (place, first) =>
          headingAt(start, first) !== 0 && (
            <Frog key={first} place={place} heading={headingAt(start, first)} />
          ),
      )}
    </div>
  );
}

/** Where each frog is now, by the place that it began on, so that it stays the same element. */
function follow(start: Row, path: readonly number[]): { row: Row; places: number[] } {
  let row = start;
  let places = [...start].map((_, place) => place);
  for (const from of path) {
    const to = landing(row, from) ?? from;
    places = places.map((place) => (place === from ? to : place));
    row = hop(row, from);
  }
  return { row, places };
}

function describe(row: Row, place: number): string {
  const to = landing(row, place);
  const sight = `${t().stone(place + 1)}: ${t().sights[row.charAt(place) as '.']}`;
  return to === undefined ? sight : t().canReach(sight, to + 1);
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const { previousElementSibling, nextElementSibling } = event.currentTarget;
  if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
  event.preventDefault();
  const neighbour = event.key === 'ArrowLeft' ? previousElementSibling : nextElementSibling;
  if (neighbour instanceof HTMLButtonElement) neighbour.focus();
}

/** The stylesheet puts a frog on its stone. A hop is added on top, so quick ones blend together. */
function Frog({
  place,
  heading,
}: {
  readonly place: number;
  readonly heading: number;
}): JSX.Element {
  const body = useRef<HTMLSpanElement>(null);
  const before = useRef(place);
  useLayoutEffect(() => {
    const distance = place - before.current;
    before.current = place;
    if (distance === 0 || matchMedia('(prefers-reduced-motion)').matches) return;
    const origin = `calc(${-distance} * var(--size)) calc(${distance} * var(--rise))`;
    const peak = `translateY(${Math.abs(distance) > 1 ? -100 : -50}%) rotate(${heading * -12}deg)`;
    const timing = { duration: HOP_MS, composite: 'add' } as const;
    body.current?.animate({ translate: [origin, '0 0'] }, timing);
    body.current?.animate(
      { transform: ['none', peak, 'none'], easing: ['ease-out', 'ease-in'] },
      timing,
    );
  }, [place]);
  return (
    <span ref={body} class={`frog ${heading < 0 ? 'leftward' : ''}`} style={{ '--place': place }}>
      <FrogArt />
    </span>
  );
}
