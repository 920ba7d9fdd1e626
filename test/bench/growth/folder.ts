import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hallTables, inDatabase, multiplyTable, unpackHall } from '../../support/hall.ts';
import { newFolder } from '../support/processes.ts';
import { launchProduct } from '../support/product.ts';
import { command, once, typical } from './timings.ts';

/** A data folder of version 0.1 with so many tables. */
export async function folderOf(_, count) {
  const data = newFolder();
  const hall = unpackHall(data);
  // A match with running clocks, so that every table has an alarm.
  const [id] = multiplyTable(hall, hallTables[0].view.id, count);
  inDatabase(hall, (database) =>
    database.exec(`UPDATE log SET snapshot = replace(snapshot, ':600000', ':600000000')`),
  );

  let server = null;
  async function start() {
    await server?.kill();
    server = await launchProduct(data);
    await (await fetch(`${server.origin}/api/tables/${id}`)).json();
  }
  const waits = { 'Command: `serve`, which migrates it': await once(start) };
  while (existsSync(join(data, 'to-wake'))) await sleep(100);
  waits['Command: `serve` again'] = await typical(start);
  const backup = join(newFolder(), 'backup');
  waits['Command: `backup`'] = await command('backup', backup, '--data', data);
  await server.kill();
  waits['Command: `restore`'] = await command('restore', backup, '--data', newFolder());
  return waits;
}
