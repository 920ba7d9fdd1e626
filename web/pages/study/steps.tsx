import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t as drawing } from '../../games/gomoku/drawing/strings/index.ts';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import { IconButton } from '../../ui/icon.tsx';
import { hasArrived } from './state/address.ts';
import { removeMove } from './state/editing.ts';
import { redo, undo } from './state/history.ts';
import { goTo, goToDepth, line, path, step } from './state/session.ts';
import { arrowStart, tool } from './state/tools.ts';
import { t } from './strings/index.ts';
import { moveName, numberOf, standing } from './words.ts';
import './steps.css';

/** The way to go to the next or the previous variation at the nearest fork, if there is a fork. */
function switchVariation(by: number): (() => void) | undefined {
  const forks = line.value.steps.slice(0, path.value.length);
  const fork = forks.findLastIndex(({ node }) => node.children.length > 1);
  const count = forks[fork]?.node.children.length;
  const index = path.value[fork] ?? 0;
  return count
    ? () => goTo([...path.value.slice(0, fork), (index + by + count) % count])
    : undefined;
}

function useUndoKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isTyping = (event.target as Element).closest('textarea, input:not([type]), dialog');
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** The buttons and keys that move through a line, around a word on where it stands. */
export function Steps(): JSX.Element {
  const depth = path.value.length;
  const end = line.value.path.length;
  const button = (name: 'first' | 'previous' | 'next' | 'last', target: number): JSX.Element => (
    <IconButton
      icon={name}
      label={t().steps[name]}
      disabled={Math.max(0, Math.min(target, end)) === depth}
      onClick={() => goToDepth(target)}
    />
  );
  useKeys({
    home: () => goToDepth(0),
    arrowleft: () => goToDepth(path.value.length - 1),
    arrowright: () => goToDepth(path.value.length + 1),
    end: () => goToDepth(Infinity),
    arrowup: switchVariation(-1),
    arrowdown: switchVariation(1),
    delete: removeMove,
    backspace: removeMove,
    escape: () => {
      tool.value = 'move';
    },
  });
  useUndoKeys();
  const status = useRef<HTMLElement>(null);
  useEffect(() => {
    // These return at the end of a try, whose card had the focus.
    if (hasArrived.peek() && document.activeElement === document.body) {
      status.current?.focus({ preventScroll: true });
    }
  }, []);
  useEffect(() => {
    if (depth > 0)
      announce(`${numberOf(step.value)}: ${moveName(step.value)}. ${standing(step.value)}`);
  }, [path.value.join(), step.value.played?.move]);

  const prompt = tool.value === 'arrow' && drawing().arrow[arrowStart.value ? 'end' : 'start'];
  return (
    <div class="row study-steps">
      {button('first', 0)}
      {button('previous', depth - 1)}
      <strong ref={status} tabIndex={-1}>
        {prompt || standing(step.value)}
      </strong>
      {button('next', depth + 1)}
      {button('last', end)}
    </div>
  );
}
