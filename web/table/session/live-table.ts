import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { connect } from '../../../client/connection.ts';
import type { Connection, ConnectOptions, Standing } from '../../../client/types.ts';
import type { Seat } from '../../../core/game.ts';
import type { Participant } from '../../../core/participants.ts';
import type { FirstView } from '../../../core/protocol/messages.ts';
import type { GameUi, Position } from '../../games/board.ts';
import { deploymentWatch } from '../../lib/deployment.ts';
import { deviceSources } from '../../lib/device-sources.ts';
import { retryNow } from '../../lib/retry.ts';
import { onWake } from '../../lib/wake.ts';
import { livePosition } from './position.ts';

/** An earlier moment that the page shows instead of the present. */
export interface Replay {
  readonly position: Position;
  /** By seat, who played there at that moment. */
  readonly players: readonly (Participant | undefined)[];
  /** Whether it belongs to an earlier match. */
  readonly isEarlier?: boolean;
  /** Which moment it is: "Move 4 of 12". */
  readonly title: string;
  /** Said instead of how the table stands now. */
  readonly detail?: string | undefined;
}

/** A connection to one table, as signals that components draw from. */
export interface LiveTable {
  readonly game: GameUi;
  readonly connection: Connection;
  readonly standing: ReadonlySignal<Standing>;
  /** Whether the server has answered yet. Until then the device's seats are unknown. */
  readonly hasConnected: ReadonlySignal<boolean>;
  readonly mySeats: ReadonlySignal<readonly Seat[]>;
  /** Which of several seats on this device was picked to act out of turn. */
  readonly picked: Signal<Seat | null>;
  /** The seat that this device acts for just now. */
  readonly seat: ReadonlySignal<Seat | null>;
  readonly past: Signal<Replay | null>;
  readonly position: ReadonlySignal<Position>;
  close(): void;
}

export function connectTable(
  first: FirstView,
  game: GameUi,
  identity?: Pick<ConnectOptions, 'tokens' | 'pledge'>,
): LiveTable {
  // Only the page's first connection may have it: a computer player makes another.
  const { dialled } = window;
  window.dialled = undefined;
  const connection = connect({
    ...first,
    ...identity,
    ...deviceSources.get(first.view.id),
    origin: location.origin,
    dialled,
    rules: game.rules,
    isVisible: () => !document.hidden,
  });
  const standing = signal(connection.standing());
  const hasConnected = signal(false);
  const picked = signal<Seat | null>(null);
  const past = signal<Replay | null>(null);
  const view = computed(() => standing.value.view);
  const mySeats = computed(() => standing.value.role.seats.filter((seat) => seat !== null));

  connection.subscribe((latest) => {
    if (latest.live && !standing.value.live) retryNow();
    if (`${latest.view.turn}` !== `${view.value.turn}`) picked.value = null;
    standing.value = latest;
    hasConnected.value ||= latest.live;
  });

  const reloadIfReplaced = deploymentWatch(connection.close);
  connection.subscribe((latest) => reloadIfReplaced(latest, latest.pending !== null));

  const closed = new AbortController();
  onWake(connection.wake, closed.signal);

  return {
    game,
    connection,
    standing,
    hasConnected,
    mySeats,
    picked,
    past,
    seat: computed(() => actingSeat(standing.value, mySeats.value, picked.value)),
    position: computed(
      () => past.value?.position ?? livePosition(game, view.value, connection.serverNow),
    ),
    close() {
      closed.abort();
      connection.close();
    },
  };
}

function actingSeat({ view }: Standing, mine: readonly Seat[], picked: Seat | null): Seat | null {
  const playing = mine.filter((seat) => !view.seats[seat]?.out);
  return (
    playing.find((seat) => seat === picked) ??
    playing.find((seat) => view.turn.includes(seat)) ??
    playing[0] ??
    mine[0] ??
    null
  );
}
