import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSource } from '../../../../web/pages/study/state/source.ts';
import { gameOf, withChange } from '../../../../web/pages/study/state/study.ts';
import { outline } from '../../../core/games/gomoku/records/read.ts';

const SGF = '(;GN[One]ZZ[?];B[hh]C[Hi.](;W[ii];B[gg])(;W[ig](;B[hi])(;B[hj]TR[hh])))';

async function studyOf(text, changes = []) {
  const source = await readSource([text], undefined, (progress) => [...progress]);
  return { id: '', name: '', source, changes, done: changes.length };
}
const shown = (study, game = 0) => outline(gameOf(study, game).root);

const path = fc.array(fc.nat(1), { maxLength: 3 });
const change = fc.record({
  game: fc.nat(1),
  edit: fc.oneof(
    fc.record({ type: fc.constant('add'), path, line: fc.constant([{ W: ['ck'] }]) }),
    fc.record({ type: fc.constant('set'), path, properties: fc.constant({ C: ['Mine.'] }) }),
    fc.record({ type: fc.constantFrom('remove', 'promote'), path, toMain: fc.boolean() }),
    fc.record({ type: fc.constant('resize'), path, size: fc.constantFrom(8, 15, 19) }),
  ),
});

it('any changes come back from storage, and undo to each earlier tree', async () => {
  const both = (study) => shown(study, 0) + shown(study, 1);
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 12 }), async (changes) => {
      let study = await studyOf(SGF + SGF.replace('GN', 'SZ[15]GN'));
      const trees = [both(study)];
      for (const each of changes) {
        study = withChange(study, each) ?? study;
        trees[study.done] = both(study);
      }
      const stored = await studyOf(study.source.contents[0], structuredClone(study.changes));
      for (let { done } = stored; done >= 0; done--) {
        expect(both({ ...stored, done })).toBe(trees[done]);
      }
    }),
    { seed: 9, numRuns: 200 },
  );
});

// Browsers hold changes in this form, so it has to keep its meaning.
it('replays each kind of stored change', async () => {
  const edits = [
    { type: 'promote', path: [0, 1, 1], toMain: true },
    { type: 'remove', path: [0, 1, 0] },
    { type: 'add', path: [0, 1], line: [{ B: ['ao'] }] },
    { type: 'set', path: [0], properties: { C: [] } },
    { type: 'resize', path: [], size: 16 },
  ];
  const changes = edits.map((edit) => ({ game: 0, edit }));
  expect(shown(await studyOf(SGF, changes))).toBe(
    '(;GN[One]ZZ[?]SZ[16];B[hi](;W[ih](;B[hk]TR[hi])(;B[hj]))(;W[ij];B[ap]))',
  );
});
