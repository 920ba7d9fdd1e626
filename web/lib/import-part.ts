import { isServerUp, isSiteCached } from './server-check.ts';
import { stored } from './storage.ts';

/** A file that is missing for good must not keep the page reloading. */
const RELOAD_EVERY_MS = 10 * 60_000;

const reloadedAt = stored('reloaded-at', 0);
const failedParts = new WeakSet<object>();
const failedStyles: Element[] = [];

addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStyles.push(target);
  },
  true,
);

/**
 * One attempt at an `import()`, which can be repeated. Some browsers remember a script that failed,
 * and a new deployment renames its scripts. Only a reload mends those, so the page reloads if a part
 * fails again while the server answers.
 */
export async function importPart<Module>(part: () => Promise<Module>): Promise<Module> {
  const isRepeat = failedParts.has(part);
  const isInDoubt = isRepeat || !(navigator.onLine || isSiteCached());
  if (isInDoubt && !(await isServerUp())) throw new Error('The server is down.');
  // The bundler asks for each stylesheet only once.
  for (const link of failedStyles.splice(0)) link.replaceWith(link.cloneNode());
  try {
    return await part();
  } catch (error) {
    failedParts.add(part);
    if (isRepeat && Date.now() - reloadedAt.get() > RELOAD_EVERY_MS) {
      reloadedAt.set(Date.now());
      location.reload();
    }
    throw error;
  }
}

/** For a person who asks to try again: that may reload the page, however recently it was. */
export function allowReload(): void {
  reloadedAt.set(0);
}
