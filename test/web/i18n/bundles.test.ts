import { globSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../core/language.ts';

const WEB = join(import.meta.dirname, '../../../web');
const bundles = globSync('**/strings/index.ts', { cwd: WEB }).map(dirname);

test.each(bundles)('%s has a file for each language, and no other', (bundle) => {
  const expected = ['index', ...Object.keys(LANGUAGES)].map((name) => `${name}.ts`);
  expect(readdirSync(join(WEB, bundle)).toSorted()).toEqual(expected.toSorted());
});
