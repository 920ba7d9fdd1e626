import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test, vi } from 'vitest';
import { restoreDamaged } from '../../server/data-folder/backup.ts';
import { LOCK_FILE } from '../../server/data-folder/lock.ts';
import { emptyFolder } from '../support/folder.ts';

// No file is write-protected against root, who may be running the tests.
vi.mock('node:fs', async (original) => ({ ...(await original()), accessSync: vi.fn() }));

function folderWith(moves: number) {
  const folder = emptyFolder();
  const file = join(folder, 'Table', `${'a'.repeat(64)}.sqlite`);
  writeFileSync(join(folder, LOCK_FILE), '');
  mkdirSync(join(folder, 'Table'));
  using database = new DatabaseSync(file);
  database.exec(`CREATE TABLE match AS SELECT ${moves} AS moves`);
  return { folder, file };
}

test('a database that is only write-protected is named, and not set back to its backup', async () => {
  const [backup, data] = [folderWith(1), folderWith(2)];
  vi.mocked(accessSync).mockImplementation((file, access) => {
    if (file === data.file && access & constants.W_OK) throw new Error('EACCES');
  });
  expect(await restoreDamaged(backup.folder, data.folder)).toEqual({
    databases: 0,
    damaged: [`${data.file} is write-protected, and was left as it is`],
  });
  using database = new DatabaseSync(data.file);
  expect(database.prepare('SELECT moves FROM match').get().moves).toBe(2);
});
