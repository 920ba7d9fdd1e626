import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { followAddress, hasArrived } from '../../../../web/pages/study/state/address.ts';
import { open } from '../../../../web/pages/study/state/opening.ts';

vi.mock('../../../../web/pages/study/state/opening.ts', () => ({ open: vi.fn() }));
vi.mock('../../../../web/pages/study/state/practice.ts', () => ({}));

test('the board stays usable when an earlier address finishes opening after a later one', async () => {
  const page = new EventTarget();
  const leaving = new AbortController();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('history', {});
  vi.stubGlobal('location', new URL('https://example.com/study#h8'));
  onTestFinished(() => {
    leaving.abort();
    vi.unstubAllGlobals();
  });
  const earlier = Promise.withResolvers<boolean>();
  vi.mocked(open).mockReturnValueOnce(earlier.promise).mockResolvedValueOnce(true);

  followAddress(leaving.signal);
  page.dispatchEvent(new Event('hashchange'));
  await setImmediate();
  expect(hasArrived.value).toBe(true);

  earlier.resolve(false);
  await setImmediate();
  expect(hasArrived.value).toBe(true);
});
