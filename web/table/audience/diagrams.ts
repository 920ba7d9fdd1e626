import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from '@preact/signals';
import type { LiveTable } from '../session/live-table.ts';
import type { Timeline } from '../session/timeline.ts';
import { commentate } from './commentator.ts';
import { mayListen } from './listening.ts';

/** What the page shows in place of the live board: the viewer's own copy, or the commentator's. */
export interface Diagrams {
  /** False for a player during the match, and in a game that has no diagrams. */
  readonly areOffered: ReadonlySignal<boolean>;
  /** Null for the live board. */
  readonly shown: ReadonlySignal<unknown>;
  /** Null unless the viewer has a copy of their own. */
  readonly own: Signal<unknown>;
  readonly isFollowing: Signal<boolean>;
  /** Whether the viewer's own copy is what followers see. */
  readonly isCommentator: ReadonlySignal<boolean>;
  /** Makes a copy of what the board shows. */
  copy(): void;
  backToLive(): void;
}

export function openDiagrams(table: LiveTable, timeline: Timeline): Diagrams {
  const own = signal<unknown>(null);
  const isFollowing = signal(false);
  const areOffered = computed(() => table.game.diagrams !== undefined && mayListen(table));
  const commentary = computed(() => table.standing.value.audience.diagram);
  const shown = computed(() => {
    if (!areOffered.value) return null;
    return own.value ?? (isFollowing.value && !table.past.value ? commentary.value : null);
  });
  const ofBoard = (): unknown => table.game.diagrams?.of(table.position.value.state);

  effect(() => {
    if (!areOffered.value) own.value = null;
  });
  // Picking a move from the list starts the copy again from there.
  const moment = computed(() => {
    const past = table.past.value;
    return past && `${timeline.match.value} ${past.position.ply}`;
  });
  effect(() => {
    void moment.value;
    untracked(() => {
      own.value &&= ofBoard();
    });
  });

  return {
    areOffered,
    shown,
    own,
    isFollowing,
    isCommentator: commentate(table, own, areOffered),
    copy() {
      own.value = shown.value ?? ofBoard();
    },
    backToLive: () =>
      batch(() => {
        own.value = null;
        if (commentary.value) isFollowing.value = false;
        timeline.showMatch();
      }),
  };
}
