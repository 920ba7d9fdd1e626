import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepSaving, saveState } from '../../../../web/pages/study/state/saving.ts';
import { newStudy, study } from '../../../../web/pages/study/state/session.ts';
import { NO_SOURCE } from '../../../../web/pages/study/state/source.ts';
import { storeStudy } from '../../../../web/pages/study/state/store.ts';

vi.mock('../../../../web/pages/study/state/store.ts');

function changedStudy() {
  const edit = { type: 'resize', path: [], size: 19 } as const;
  return { ...newStudy(NO_SOURCE), changes: [{ game: 0, edit }], done: 1 };
}

test('a study that could not be saved is tried again along with the next', async () => {
  const leaving = new AbortController();
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => {
    leaving.abort();
    vi.unstubAllGlobals();
  });
  const [first, second] = [changedStudy(), changedStudy()];
  vi.mocked(storeStudy).mockRejectedValueOnce(new Error('The disk is full.')).mockResolvedValue();
  keepSaving(leaving.signal);

  study.value = first;
  await setImmediate();
  expect(saveState.value).toBe('failed');

  study.value = second;
  await setImmediate();
  expect(saveState.value).toBe('saved');
  const written = vi.mocked(storeStudy).mock.calls.map(([{ id }]) => id);
  expect(written).toEqual([first.id, first.id, second.id]);
});
