import { computed, effect, signal } from '@preact/signals';
import { applyTool, nextLetter, SHAPES } from '../../../../core/games/gomoku/markup.ts';
import { marks, toggle, toggleStone } from './editing.ts';
import { path } from './session.ts';

export const TOOLS = ['move', ...SHAPES, 'label', 'arrow', 'black', 'white'] as const;
type Tool = (typeof TOOLS)[number];

/** What choosing a point does. */
export const tool = signal<Tool>('move');
/** Where an arrow begins whose end has not been chosen yet. */
export const arrowStart = signal<string | null>(null);
/** What the next label says, if that is not the next letter. */
export const labelText = signal('');

export function apply(used: Exclude<Tool, 'move'>, point: string): void {
  if (used === 'black' || used === 'white') return void toggleStone(point, used);
  const text = labelText.value.trim() || nextLetter(marks.value);
  const applied = applyTool(used, point, arrowStart.value, text);
  arrowStart.value = applied.arrowStart;
  if (applied.mark) toggle(applied.mark);
}

// Half an arrow is dropped with its tool or its position.
const place = computed(() => `${tool.value} ${path.value}`);
effect(() => {
  if (place.value) arrowStart.value = null;
});
