import type { LiveTable } from '../../table/session/live-table.ts';

/** Where the next action is, most pressing first. Accepting a draw is never among them. */
const NEXT_ACTIONS = [
  '.overlay .primary',
  '.next-steps .primary',
  '.stage [tabindex="0"]',
  '.stage .primary',
  '.stage button:not(:disabled, [tabindex="-1"])',
];

/** Moves the focus to the next action when its element goes, and when a player's match starts. */
export function keepFocus({ connection, mySeats }: LiveTable): void {
  let focused = document.activeElement;
  let usesKeys = Boolean(focused?.matches(':focus-visible'));

  function focusNextAction(): void {
    // After a click it rests on the board as a whole, so that the arrow keys still step through moves.
    const selectors = [...(usesKeys ? NEXT_ACTIONS : []), '.board'];
    const next = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
    next.find(Boolean)?.focus({ preventScroll: true });
  }

  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(
      type,
      () => {
        usesKeys = type === 'keydown';
      },
      true,
    );
  }
  addEventListener('focusin', ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body)
      focusNextAction();
  }).observe(document.body, { childList: true, subtree: true });

  connection.subscribe((_standing, news) => {
    if (news?.type !== 'event' || news.event.type !== 'started') return;
    // Once the new match has been drawn.
    setTimeout(() => {
      const isIdle = document.activeElement?.matches('body, .board');
      if (isIdle && mySeats.value.length > 0) focusNextAction();
    });
  });
}
