import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from './processes.ts';

const COLOUR_ENTRY_BYTES = 12;

/** An X display whose pixels can be read, since WebKit's own screenshots hang. */
export async function openDisplay(folder, cleanup) {
  const args = ['-displayfd', '3', '-fbdir', folder, '-nolisten', 'tcp', '-nocursor'];
  const server = cleanup.use(
    start('Xvfb', [...args, '-screen', '0', '1280x1024x24'], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    }),
  );
  const [number] = await once(server.stdio[3], 'data');
  return {
    name: `:${Number(number)}`,
    capture: () => readXwd(readFileSync(join(folder, 'Xvfb_screen0'))),
  };
}

/** The X Window Dump format: a header of 32-bit fields, a colour table, then the rows. */
function readXwd(file) {
  const field = (index) => file.readUInt32BE(4 * index);
  const [headerBytes, width, height, rowBytes, colours] = [0, 4, 5, 12, 19].map(field);
  const pixels = file.subarray(headerBytes + colours * COLOUR_ENTRY_BYTES);
  return { width, height, colourAt: (x, y) => pixels.readUIntLE(y * rowBytes + 4 * x, 3) };
}
