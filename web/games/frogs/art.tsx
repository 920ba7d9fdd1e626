import type { JSX } from 'preact';

/** A sitting frog that faces right. The stylesheet colours it, and turns and spots the others. */
export function FrogArt(): JSX.Element {
  return (
    <svg viewBox="0 0 64 56" aria-hidden="true">
      <path class="skin dark" d="m43 38 6 12 7 1q2 3-2 3h-9l-7-13z" />
      <circle class="skin" cx="51" cy="12" r="7" />
      <path
        class="skin"
        d="M6 44C4 29 17 20 30 15c12-6 27-2 31 7 2 6-4 11-11 14-3 10-12 16-26 16C14 52 7 50 6 44z"
      />
      <path
        d="M60 26c-2 4-6 7-11 9-3 10-11 15-21 16 8-7 8-15 14-21 7 1 14-1 18-4z"
        fill="#fff3cf"
      />
      <path class="spots" d="M15 29h0m7-5h0m6 4h0" />
      <path class="skin" d="M25 49c6-7 2-16-7-15S2 42 4 49c1 4 5 5 10 5h17q4-3-1-4z" />
      <path class="skin" d="M33 35q-2 9 2 19h10q3-3-2-4h-3q-2-6 0-13" />
      <path d="M41 26q9 5 19-1M12 48q7 2 13 1M56 19h.3" fill="none" />
      <circle class="skin" cx="40" cy="12" r="9" />
      <circle cx="41" cy="11.5" r="6.2" fill="#fff" stroke="none" />
      <circle cx="42.8" cy="11.5" r="3.7" fill="#20180f" stroke="none" />
      <circle cx="44" cy="10" r="1.2" fill="#fff" stroke="none" />
    </svg>
  );
}

/** A flat stepping stone, or a crag that no frog could sit on. */
export function StoneArt({ isRock }: { readonly isRock: boolean }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <ellipse cx="32" cy="53" rx="32" ry="11" fill="#ffffff26" />
      {isRock ? (
        <>
          <path
            d="m7 55 6-22 8 4 9-26 12 19 6-4 10 29q-25 10-51 0z"
            fill="#5d686e"
            stroke="#222b30"
            stroke-linejoin="round"
          />
          <path d="m30 12-4 47-17-4 4-21 8 4zm12 19 6-4-5 31z" fill="#96a2a6" />
        </>
      ) : (
        <>
          <path d="M3 48v4c3 12 55 12 58 0v-4z" fill="#857c6b" />
          <ellipse class="top" cx="32" cy="48" rx="29" ry="9" fill="#d5cbb4" />
        </>
      )}
    </svg>
  );
}

/** Lily pads and ripples, for a corner of the pond. */
export function Lilies(): JSX.Element {
  return (
    <svg class="frogs-lilies" viewBox="0 0 100 50" aria-hidden="true">
      <path d="M4 44q6 3 12 0t12 0M66 9q6 3 12 0t12 0" fill="none" stroke="#fff5" />
      <path
        d="m32 24 20 8a26 13 0 1 1 6-8zm46 15-9-7a16 8 0 1 1-6 4z"
        fill="#3f9a63"
        stroke="#2a7650"
      />
      <path d="M26 24q-10-1-12-10 6 0 8 3 0-7 4-10 4 3 4 10 2-3 8-3-2 9-12 10z" fill="#f8c6d4" />
    </svg>
  );
}
