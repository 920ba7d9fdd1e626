import { gzipSync } from 'node:zlib';
import { apiAt } from '../../support/api.ts';
import { launchProduct } from '../support/product.ts';
import { GAMES } from '../support/sitting.ts';

const NEEDED =
  /<(?:script type="module"|link rel="(?:modulepreload|stylesheet)")[^>]*="(\/[^"]+)"/g;

/** Gzipped kilobytes of the heaviest table page: its HTML, scripts and styles. */
export async function pageKilobytes() {
  const server = await launchProduct();
  const load = async (path) => (await fetch(server.origin + path)).text();
  const weights = [];
  for (const { settings } of GAMES) {
    const { id } = await apiAt(server.origin).table({ ...settings, seats: 2 }, ['Ann', 'Bob']);
    const html = await load(`/t/${id}`);
    const files = await Promise.all([...html.matchAll(NEEDED)].map(([, path]) => load(path)));
    if (files.length === 0) throw new Error('The table page names no script');
    weights.push([html, ...files].reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000);
  }
  await server.kill();
  return Math.max(...weights);
}
