/**
 * A tap or a key is meant for what the person saw a moment ago. So a control is "settling", and
 * takes no input, for half a second after it appears, changes its meaning or comes to lie under
 * the finger. This watches the whole page, so components need do nothing. Two attributes help:
 *
 * - `data-meaning`, on a control or an ancestor, for a change that its words do not show.
 * - `data-instant`, for a control that a player reaches for at once and that can do no harm.
 */

/** Longer than the gap in a double tap, and than it takes to notice a change. */
export const SETTLE_MS = 500;

const CONTROLS = 'button, a, label, summary';
/** A board's points never change their meaning, but a closing dialog can uncover one. */
const TARGETS = `${CONTROLS}, [role=grid] td`;
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio])';

const timers = new Map<Element, number>();
const meanings = new WeakMap<Element, string>();
let press:
  | { readonly event: PointerEvent; readonly target: Element | null; readonly early: Element[] }
  | undefined;

/** `base.css` lets no pointer reach an element with the attribute. */
function settle(control: Element): void {
  clearTimeout(timers.get(control));
  control.setAttribute('data-settling', '');
  const timer = window.setTimeout(() => {
    control.removeAttribute('data-settling');
    timers.delete(control);
  }, SETTLE_MS);
  timers.set(control, timer);
}

/** Whether the button that shows this shortcut is settling. */
export function isKeySettling(key: string): boolean {
  return [...timers.keys()].some(
    (control) => control.querySelector('kbd')?.textContent?.toLowerCase() === key,
  );
}

/** A `.button` means what it says, counts aside. A bet's spot or a frog's stone means its place. */
function meaningOf(control: Element): string {
  const words =
    control.matches('.button') && (control.getAttribute('aria-label') ?? control.textContent);
  const context = control.closest('[data-meaning]')?.getAttribute('data-meaning');
  return `${context} ${(words || '').replace(/\d/g, '')}`;
}

function controlsIn(node: Node): Element[] {
  if (!(node instanceof Element)) return [];
  return [...(node.matches(CONTROLS) ? [node] : []), ...node.querySelectorAll(CONTROLS)];
}

function onChanges(changes: readonly MutationRecord[]): void {
  for (const { target, addedNodes, attributeName } of changes) {
    const around = (target instanceof Element ? target : target.parentElement)?.closest(CONTROLS);
    const within = attributeName === 'data-meaning' ? [target] : [...addedNodes];
    for (const control of [...(around ? [around] : []), ...within.flatMap(controlsIn)]) {
      const meaning = meaningOf(control);
      if (meanings.get(control) !== meaning && !control.closest('[data-instant]')) settle(control);
      meanings.set(control, meaning);
    }
  }
  if (!press || performance.now() - press.event.timeStamp > SETTLE_MS) return;
  const { clientX, clientY } = press.event;
  const underFinger = document.elementFromPoint(clientX, clientY)?.closest(TARGETS);
  if (underFinger && underFinger !== press.target) settle(underFinger);
}

const targetOf = (event: Event): Element | null => (event.target as Element).closest(TARGETS);

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Starts guarding. The controls that are on the page already came with it, and are ready. */
export function guardTaps(): void {
  for (const control of controlsIn(document.body)) meanings.set(control, meaningOf(control));
  new MutationObserver(onChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'data-meaning'],
  });

  function onPointerDown(event: PointerEvent): void {
    press = { event, target: targetOf(event), early: [...timers.keys()] };
  }
  // A finger that came down too early and lifts in time still clicks.
  function onClick(event: MouseEvent): void {
    const target = targetOf(event);
    if (target && event.detail > 0 && (timers.has(target) || press?.early.includes(target))) {
      ignore(event);
    }
  }
  function onKeyDown(event: KeyboardEvent): void {
    const target = targetOf(event);
    const activates = event.key === 'Enter' || event.key === ' ';
    if (!target || !activates || (event.target as Element).matches(TEXT_FIELDS)) return;
    if (event.repeat || timers.has(target)) ignore(event);
  }
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
