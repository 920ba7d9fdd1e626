import { useLayoutEffect } from 'preact/hooks';

const USES_KEYS = 'input:not([type=checkbox]), select, textarea, dialog';

/**
 * Page-wide shortcuts, named as `KeyboardEvent.key` in lower case: `r`, `f2`, `arrowleft`.
 * They stay out of the way of typing, dialogs, the browser's own shortcuts and any handler that
 * called `preventDefault`. A held key acts once, unless it is an arrow.
 */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest(USES_KEYS)) return;
      const action = actions[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith('Arrow')) action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
