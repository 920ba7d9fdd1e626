import type { Rolldown } from 'vite';

export const GAME_ENTRY = /web\/games\/([^/]+)\/index\.tsx$/;
const CONTROLS = /web\/pages\/table\/controls\.tsx$/;

/**
 * A table page is three scripts: what all games share, its game, and its controls. Left to itself,
 * the bundler would add a small file for each set of modules that another page uses too.
 */
export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) {
    const { isEntry, importers = [] } = graph.getModuleInfo(user) ?? {};
    if (isEntry) return 'main';
    for (const importer of importers) users.add(importer);
  }
  const [game, another] = [...users].flatMap((user) => GAME_ENTRY.exec(user)?.[1] ?? []);
  const isInControls = [...users].some((user) => CONTROLS.test(user));
  if (game) return another || isInControls ? 'main' : game;
  return isInControls ? 'controls' : null;
}
