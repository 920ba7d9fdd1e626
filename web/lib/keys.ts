import { useLayoutEffect } from 'preact/hooks';
import { isKeySettling } from './tap-guard.ts';

const USES_KEYS = 'input:not([type=checkbox]), select, textarea, dialog';

/**
 * Page-wide shortcuts, named as `KeyboardEvent.key` in lower case: `r`, `f2`, `arrowleft`.
 * They stay out of the way of typing, dialogs, the browser's own shortcuts and any handler that
 * called `preventDefault`. A held key acts once, unless it is an arrow. A key that a button shows
 * in a `<kbd>` waits while that button settles.
 */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest(USES_KEYS)) return;
      const key = event.key.toLowerCase();
      const action = actions[key];
      if (!action) return;
      event.preventDefault();
      if (isKeySettling(key)) return;
      if (!event.repeat || event.key.startsWith('Arrow')) action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
