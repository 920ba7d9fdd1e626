import { startFlood } from '../../support/floods.ts';

const [name, url, connections] = process.argv.slice(2);
await startFlood(name, url, Number(connections));
process.once('disconnect', () => process.exit());
process.send('flooding');
