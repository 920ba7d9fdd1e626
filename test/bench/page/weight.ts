import { gzipSync } from 'node:zlib';
import { apiAt } from '../../support/api.ts';
import { GAMES } from '../support/sitting.ts';

const NEEDED =
  /<(?:script type="module"|link rel="(?:modulepreload|stylesheet)")[^>]*="(\/[^"]+)"/g;

/** Gzipped kilobytes of the heaviest table page, in the heaviest language: its HTML, scripts and styles. */
export async function pageKilobytes(origin) {
  const headers = { 'accept-language': 'zh-TW' };
  const load = async (path) => (await fetch(origin + path, { headers })).text();
  const weights = [];
  for (const { settings } of GAMES) {
    const { id } = await apiAt(origin).table({ ...settings, seats: 2 }, ['Ann', 'Bob']);
    const html = await load(`/t/${id}`);
    const files = await Promise.all([...html.matchAll(NEEDED)].map(([, path]) => load(path)));
    if (files.length === 0) throw new Error('The table page names no script');
    weights.push([html, ...files].reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000);
  }
  return Math.max(...weights);
}
