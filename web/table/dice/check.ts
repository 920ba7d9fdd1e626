import { type ReadonlySignal, signal } from '@preact/signals';
import { diceChecker } from '../../../client/dice-checker.ts';
import { checkpointOf } from '../../../client/dice-checkpoint.ts';
import { type Doubt, type Progress, progressFrom } from '../../../client/dice-progress.ts';
import { sharedNonces } from '../../../client/shared-nonces.ts';
import type { News, Standing } from '../../../client/types.ts';
import type { Fault } from '../../../core/records/audit.ts';
import { announce } from '../../lib/announce.ts';
import { playSound } from '../../lib/sound.ts';
import { stored } from '../../lib/storage.ts';
import { sourceOf } from '../../lib/table-source.ts';
import { isOnServer } from '../session/commands.ts';
import { savedProgress } from '../session/dice-progress.ts';
import { nonceKey } from '../session/nonce-key.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';

/** This browser's own check of a table's dice. What it finds is kept, so that a reload hides nothing. */
export interface DiceCheck {
  readonly progress: ReadonlySignal<Progress>;
  /** The first fault found. */
  fault(): Fault | null;
  /** What the player is told calmly, since it need not be a lie. Each kind is listed once. */
  notes(): readonly Doubt['kind'][];
  /** The latest note, until it is dismissed. */
  unread(): Doubt['kind'] | null;
  dismiss(): void;
}

/** `backlog` has the connection's changes so far. Null without dice, or if this device throws them. */
export function checkDice(
  session: TableSession,
  backlog: readonly [Standing, News?][],
): DiceCheck | null {
  const first = backlog.find(([, news]) => news?.type === 'view')?.[1];
  const view = first?.type === 'view' ? first.before : session.standing.peek().view;
  const start = checkpointOf(view);
  if (!start || !isOnServer(session)) return null;
  const saved = savedProgress(view.id);
  const progress = signal(saved.get() ?? progressFrom(start));
  const fault = stored<Fault | null>(`fault.${view.id}`, null);
  const notes = stored(`notes.${view.id}`, { all: [] as readonly Doubt['kind'][], isRead: true });

  session.connection.setNonceSource(sharedNonces(() => nonceKey(session)));
  const { onChange } = diceChecker(progress.value, {
    fetchEvents: (after, upTo) => sourceOf(view.id).events(after, upTo),
    onProgress(latest) {
      progress.value = latest;
      saved.set(latest);
    },
    onFault(found) {
      if (fault.get()) return;
      fault.set(found);
      playSound('refused');
    },
    onDoubt({ kind }) {
      notes.set({ all: [...notes.get().all.filter((old) => old !== kind), kind], isRead: false });
      announce(t().dice.notes[kind]);
    },
  });
  for (const change of backlog) onChange(...change);
  session.connection.subscribe(onChange);

  return {
    progress,
    fault: fault.get,
    notes: () => notes.get().all,
    unread: () => (notes.get().isRead ? null : (notes.get().all.at(-1) ?? null)),
    dismiss: () => notes.set({ ...notes.get(), isRead: true }),
  };
}
