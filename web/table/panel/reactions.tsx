import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { REACTIONS, type Reaction } from '../../../core/table/reactions.ts';
import { Button } from '../../ui/button.tsx';
import { send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';

const EMOJI: Record<Reaction, string> = {
  clap: '👏',
  wow: '😮',
  think: '🤔',
  laugh: '😄',
  heart: '❤️',
};
const SHOWN_MS = 2500;

type Counts = Partial<Record<Reaction, number>>;

const latest = signal<{ readonly counts: Counts; readonly id: number } | null>(null);

export function showReactions(counts: Counts): void {
  const id = window.setTimeout(() => {
    if (latest.value?.id === id) latest.value = null;
  }, SHOWN_MS);
  latest.value = { counts, id };
}

export function FloatingReactions(): JSX.Element | null {
  if (!latest.value) return null;
  const { counts, id } = latest.value;
  return (
    <div class="floating" key={id} aria-hidden="true">
      {REACTIONS.filter((reaction) => counts[reaction]).map((reaction) => (
        <span key={reaction}>
          {EMOJI[reaction]} {counts[reaction]}
        </span>
      ))}
    </div>
  );
}

export function ReactionButtons({ table }: { readonly table: LiveTable }): JSX.Element {
  return (
    <>
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          look="quiet icon-button reaction"
          label={t().reactions[reaction]}
          onClick={() => send(table, { type: 'react', reaction })}
        >
          {EMOJI[reaction]}
        </Button>
      ))}
    </>
  );
}
