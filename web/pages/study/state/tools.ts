import { computed, effect, signal } from '@preact/signals';
import { SHAPES } from '../../../../core/games/gomoku/markup.ts';
import { marks, toggle, toggleStone } from './editing.ts';
import { path } from './session.ts';

export const TOOLS = ['move', ...SHAPES, 'label', 'arrow', 'black', 'white'] as const;
export type Tool = (typeof TOOLS)[number];

/** What choosing a point does. */
export const tool = signal<Tool>('move');
/** Where an arrow begins whose end has not been chosen yet. */
export const arrowStart = signal<string | null>(null);
/** What the next label says, if that is not the next letter. */
export const labelText = signal('');

export const nextLetter = computed(() => {
  const used = marks.value.map((mark) => 'text' in mark && mark.text);
  return [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter)) ?? '?';
});

export function apply(used: Exclude<Tool, 'move'>, point: string): void {
  const from = arrowStart.value;
  if (used === 'black' || used === 'white') {
    toggleStone(point, used);
  } else if (used === 'label') {
    toggle({ kind: used, point, text: labelText.value.trim() || nextLetter.value });
  } else if (used !== 'arrow') {
    toggle({ kind: used, point });
  } else {
    arrowStart.value = from ? null : point;
    if (from && from !== point) toggle({ kind: used, point: from, to: point });
  }
}

// Half an arrow is dropped with its tool or its position.
const place = computed(() => `${tool.value} ${path.value}`);
effect(() => {
  if (place.value) arrowStart.value = null;
});
