import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');

const proseOf = (file) => readFileSync(join(ROOT, file), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(globSync(['*.md', 'docs/*.md'], { cwd: ROOT }))('%s', (file) => {
  test('links only to files and headings that exist', () => {
    const links = [...proseOf(file).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const dead = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(dead.map(([link]) => link)).toEqual([]);
  });

  test('has as many cells in each row of a table as in its heading', () => {
    const cellsIn = (row) => row.split(/(?<!\\)\|/).length;
    const uneven = (proseOf(file).match(/(?:^\|.*\n)+/gm) ?? []).flatMap((table) => {
      const [heading, ...rows] = table.trimEnd().split('\n');
      return rows.filter((row) => cellsIn(row) !== cellsIn(heading));
    });
    expect(uneven).toEqual([]);
  });
});
