import assert from 'node:assert/strict';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDisplay } from './display.ts';
import { eventually } from './processes.ts';

const MARKER_COLOUR = 0xff00fe;

/** Runs in the page: the visible elements with a role and a name, as far as our markup needs it. */
function findInPage(role, pattern) {
  const tags = { button: 'button', dialog: 'dialog', gridcell: '[role=grid] td' };
  return [...document.querySelectorAll(`[role=${role}], ${tags[role] ?? 'none'}`)]
    .filter((element) => !element.closest('[aria-hidden=true], :disabled, [aria-disabled=true]'))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const name = element.getAttribute('aria-label') ?? element.textContent.trim();
      return { name, x, y, width, height };
    })
    .filter(({ name, width }) => width > 0 && new RegExp(pattern).test(name));
}

/** Runs in the page: collects its errors, and marks its corner so that it can be found on screen. */
function prepareInPage(colour) {
  const { dataset } = document.documentElement;
  const note = (text) => {
    dataset.errors = `${dataset.errors ?? ''}${text}\n`;
  };
  // The container polyfill causes this one, which is only a notice.
  window.addEventListener(
    'error',
    ({ message }) => /ResizeObserver/.test(message) || note(message),
  );
  window.addEventListener('unhandledrejection', ({ reason }) => note(reason));
  const marker = document.body.appendChild(document.createElement('div'));
  marker.style.cssText = `position:fixed;top:0;left:0;z-index:99;border:1px solid #${colour}`;
}

/** A browser's window on a display of its own. */
export async function openPage(launch, cleanup) {
  const { path: folder } = cleanup.use(mkdtempDisposableSync(join(tmpdir(), 'tableside-')));
  const display = await openDisplay(folder, cleanup);
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: display.name, LANG: 'C.UTF-8' };
  const send = await launch(folder, env, cleanup);
  const evaluate = (code, ...args) =>
    send('ExecuteScript', { script: `return (${code})(...arguments)`, args });
  const find = (role, name) => evaluate(findInPage, role, name.source);

  return {
    find,
    errors: () => evaluate(() => document.documentElement.dataset.errors ?? ''),
    async goto(url) {
      await send('Navigate', { url });
      await evaluate(prepareInPage, MARKER_COLOUR.toString(16));
    },
    /** With a real pointer, so that it fails if the element is covered or off the screen. */
    async click(role, name) {
      const [target] = await find(role, name);
      assert(target, `No ${role} is named ${name}`);
      const [x, y] = [target.x + target.width / 2, target.y + target.height / 2].map(Math.round);
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
      await send('PerformActions', { actions: [{ ...mouse, actions }] });
    },
    expect: (role, name) =>
      eventually(async () => assert((await find(role, name))[0], `No ${role} is named ${name}`)),
    /** What the display shows: a function from a point of the page to its colour. */
    capture() {
      const { width, height, colourAt } = display.capture();
      for (let top = 0; top < height; top++) {
        for (let left = 0; left < width; left++) {
          if (colourAt(left, top) === MARKER_COLOUR) return (x, y) => colourAt(left + x, top + y);
        }
      }
      throw new Error('The page is not on the display');
    },
  };
}
