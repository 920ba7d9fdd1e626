import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../../core/games/catalog.ts';

const ROOT = join(import.meta.dirname, '../../..');

test.each(Object.keys(games))('%s has the files that no import asks for', (id) => {
  const missing = [
    `core/games/${id}/text.ts`,
    `web/games/${id}/picture.svg`,
    `web/public/og/${id}.png`,
    `docs/${id}.md`,
  ].filter((file) => !existsSync(join(ROOT, file)));
  expect(missing, 'See docs/adding-a-game.md').toEqual([]);
});
