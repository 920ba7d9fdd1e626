import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import './chip.css';

/** A player's mark on the layout. It bears a letter, which cannot be taken for an amount. */
export function SeatChip({ seat }: { readonly seat: Seat }): JSX.Element {
  return (
    <span class="craps-seat" style={{ '--hue': 25 + seat * 225 }} aria-hidden="true">
      {'ABCDEFGH'[seat]}
    </span>
  );
}

/** A chip in the colour that casinos give to its size. */
export function Chip({ amount }: { readonly amount: number }): JSX.Element {
  return (
    <span class="craps-chip" data-size={[100, 25, 10].find((size) => amount >= size)}>
      {amount}
    </span>
  );
}

/** It lies on the point, white side up, and off the numbers on a come-out. */
export function Puck({ on }: { readonly on: boolean }): JSX.Element {
  return (
    <span class={`craps-puck ${on ? 'craps-on' : ''}`} aria-hidden="true">
      {on ? 'ON' : 'OFF'}
    </span>
  );
}
