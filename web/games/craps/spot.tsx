import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { BETS, isOff, payout, type Spot } from '../../../core/games/craps/bets.ts';
import { bettorAt, type CasinoState } from '../../../core/games/craps/casino.ts';
import { houseEdge } from '../../../core/games/craps/edge.ts';
import { Chip, SeatChip } from './chip.tsx';
import { t } from './strings/index.ts';
import type { Tool } from './tap.ts';
import { betName, signed } from './words.ts';
import './spot.css';

/** What every spot on the layout needs to know. */
export interface Felt {
  readonly state: CasinoState;
  readonly names: readonly string[];
  readonly seat: Seat | null;
  readonly tool: Tool;
  /** Whether a tap would be accepted. A closed spot can still be tapped, to learn why not. */
  isOpen(spot: Spot): boolean;
  tap(spot: Spot): void;
}

interface SpotProps {
  readonly felt: Felt;
  readonly spot: Spot;
  /** A rule worth printing after the payout and the edge. */
  readonly note?: string;
  /** The sums that win, where the name does not say. */
  readonly sums?: readonly number[];
  /** Replaces the bet's name. */
  readonly children?: ComponentChildren;
}

function edgeText(spot: Spot): string {
  const [part, whole] = houseEdge(spot);
  return `${Number(((100 * part) / whole).toPrecision(3))}%`;
}

/** Odds pay by the point, so they have no figure until there is one. */
function payText(spot: Spot, { point }: CasinoState): string {
  const unknown = BETS[spot].kind === 'pass' && BETS[spot].behind && !point;
  return unknown ? '' : payout(spot, point).join(':');
}

function describe({ state, names }: Felt, spot: Spot): string {
  const held = state.players.flatMap(({ seat, bets }) =>
    bets[spot] ? `${names[seat]} ${bets[spot]}` : [],
  );
  const off = held.length && isOff(spot, state.point) ? [t().off] : [];
  const terms = t().terms(payText(spot, state) || '–', edgeText(spot));
  return [betName(spot), terms, ...held, ...off].join(', ');
}

export function BetSpot({ felt, spot, note, sums, children }: SpotProps): JSX.Element {
  const { state, seat } = felt;
  const { kind, number } = BETS[spot];
  const travelled = kind === 'come' && number;
  const odds = `${spot}-odds` as Spot;
  const me = bettorAt(state, seat);
  const mine = me?.bets[spot];
  const net = me?.settled.find((settlement) => settlement.spot === spot)?.net;
  const others = state.players.filter((player) => player !== me && player.bets[spot]);
  const label = [describe(felt, spot), note, travelled && describe(felt, odds)];
  const isOpen = felt.isOpen(spot);
  const classes = [
    travelled ? 'arrived' : kind,
    kind === 'place' && number === state.point && 'point',
    // A bet that is working stays bright, even if nothing can be added to it.
    mine ? 'held' : me && !isOpen && 'closed',
  ];

  return (
    <button
      type="button"
      class={['craps-spot', ...classes.filter(Boolean)].join(' craps-')}
      data-spot={spot}
      disabled={!me}
      aria-disabled={me && !isOpen}
      onClick={() => felt.tap(spot)}
    >
      <span class="visually-hidden">{label.filter(Boolean).join('. ')}</span>
      <span class="craps-name" aria-hidden="true">
        {children ?? betName(spot)}
      </span>
      {!travelled && (
        <small aria-hidden="true">
          {sums && <span class="craps-sums">{sums.join(' ')}</span>}
          <b class="craps-pays">{payText(spot, state)}</b> {edgeText(spot)}
          {note && <span class="craps-note"> · {note}</span>}
        </small>
      )}
      {mine && (
        <span
          class="craps-stakes"
          data-off={isOff(spot, state.point) ? t().off : undefined}
          aria-hidden="true"
        >
          <Chip key={mine} amount={mine} />
          {travelled && me.bets[odds] && <Chip key={`+${me.bets[odds]}`} amount={me.bets[odds]} />}
        </span>
      )}
      <span class="craps-others" aria-hidden="true">
        {others.map((player) => (
          <span key={player.seat}>
            <SeatChip seat={player.seat} />
          </span>
        ))}
        {!mine && others.length === 1 && <b>{others[0]?.bets[spot]}</b>}
      </span>
      {!!net && (
        <span
          key={state.throws}
          class={`craps-net ${net > 0 ? 'craps-won' : ''}`}
          aria-hidden="true"
        >
          {signed(net)}
        </span>
      )}
    </button>
  );
}
