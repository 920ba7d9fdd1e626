import { computed, effect, signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import type { DiagramProps } from '../../games/board.ts';
import { StrokeIcon } from '../../ui/icon.tsx';
import { load } from '../../ui/lazy.ts';
import type { StageExtras } from '../board/stage.tsx';
import type { LiveTable } from '../session/live-table.ts';
import type { Headline } from '../session/turn-headline.ts';
import { t } from '../strings/index.ts';
import type { Diagrams } from './diagrams.ts';
import './board.css';

const PENCIL = 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';

/** Gives what diagrams add to the stage. Their board is downloaded when one is first shown. */
export function diagramStage(table: LiveTable, diagrams: Diagrams): () => StageExtras {
  const loaded = signal<{ Board: ComponentType<DiagramProps> } | null>(null);
  const { own, shown } = diagrams;
  const isWanted = computed(() => shown.value !== null);
  effect(() => {
    const part = table.game.diagrams?.Board;
    if (!part || !isWanted.value || loaded.peek()) return;
    load(part).then((Board) => {
      loaded.value = { Board };
    });
  });
  function edit(diagram: unknown): void {
    own.value = diagram;
  }

  return () => {
    if (!diagrams.areOffered.value) return {};
    const actions = <Actions table={table} diagrams={diagrams} />;
    const { Board } = loaded.value ?? {};
    if (!Board || !shown.value) return { actions };
    return {
      draw: (tray) => (
        <Board
          state={table.position.value.state}
          strict={table.standing.value.view.strict}
          diagram={shown.value}
          onChange={own.value ? edit : undefined}
          tray={tray}
          actions={actions}
        />
      ),
    };
  };
}

/** Says whose board is shown, above how the match stands meanwhile. */
export function diagramHeadline(
  { shown, own, isCommentator }: Diagrams,
  match: Headline,
): Headline {
  if (!shown.value || match.tone === 'offline') return match;
  const mine = isCommentator.value ? t().audience.onAir : t().audience.ownBoard;
  return { text: own.value ? mine : t().audience.commentary, detail: match.text };
}

function Actions(props: {
  readonly table: LiveTable;
  readonly diagrams: Diagrams;
}): JSX.Element | null {
  const { copy, isFollowing, isCommentator } = props.diagrams;
  const { hasCommentator, diagram } = props.table.standing.value.audience;
  const mayFollow = hasCommentator && !isCommentator.value;
  const label = isCommentator.value ? t().audience.commentate : t().audience.tryMoves;
  // A player has the review for that, and a phone has no room for both.
  if (props.table.mySeats.value.length > 0 && !hasCommentator) return null;
  return (
    <span class="diagram-actions">
      <button type="button" class="button small" aria-label={label} title={label} onClick={copy}>
        {mayFollow ? <StrokeIcon path={PENCIL} /> : label}
      </button>
      {mayFollow && (
        <button
          type="button"
          class={`button small follow ${diagram ? 'on-air' : ''}`}
          aria-pressed={isFollowing.value}
          onClick={() => {
            isFollowing.value = !isFollowing.value;
          }}
        >
          {t().audience.commentary}
        </button>
      )}
    </span>
  );
}
