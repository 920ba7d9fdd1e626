// A large data folder: how long its migration takes, and then each start.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hallTables, inDatabase, multiplyTable, unpackHall } from '../support/hall.ts';
import { figure, printMachine, spread, timed } from './support/figures.ts';
import { limitRun, newFolder } from './support/processes.ts';
import { launchProduct } from './support/product.ts';

const TABLES = Number(process.argv[2] ?? 50_000);
const STARTS = 5;

limitRun(20);
const data = newFolder();
const hall = unpackHall(data);
// A match with running clocks, so that every table has an alarm.
const [id] = multiplyTable(hall, hallTables[0].view.id, TABLES);
inDatabase(hall, (database) =>
  database.exec(`UPDATE log SET snapshot = replace(snapshot, ':600000', ':600000000')`),
);

let server = null;
async function start() {
  server = await launchProduct(data);
  await (await fetch(`${server.origin}/api/tables/${id}`)).json();
}

const migrationMs = await timed(start);
while (existsSync(join(data, 'to-wake'))) await sleep(100);
const startMs = [];
while (startMs.length < STARTS) {
  await server.kill();
  startMs.push(await timed(start));
}
printMachine();
console.log(`${figure(TABLES)} tables were migrated in ${figure(migrationMs / 1000)} s.`);
console.log(`From each later start until a table had answered: ${spread(startMs)} ms.`);
process.exit();
