import { allGames, openRecords } from '../../../../../core/games/gomoku/records/files/open.ts';
import { sgfPieces } from '../../../../../core/games/gomoku/records/formats/sgf/write.ts';
import { judge } from '../../../../../core/games/gomoku/records/judge.ts';
import { openGame } from '../../../../../core/games/gomoku/records/to-tree.ts';

async function drafts(source, assumed) {
  const games = [...allGames(await openRecords(source, assumed.encoding))];
  return games.filter((game) => typeof game !== 'number').map((game) => game.read(assumed));
}

export async function readAll(source, assumed = {}) {
  return (await drafts(source, assumed)).map((draft) => judge(draft, assumed));
}

export async function readOne(source, assumed = {}) {
  const games = await readAll(source, assumed);
  if (games.length !== 1) throw new Error(`Expected one game, found ${games.length}.`);
  return games[0];
}

/** The tree of the first game. */
export async function readTree(source, assumed = {}) {
  return openGame((await drafts(source, assumed))[0], assumed).root;
}

/** A tree as plain objects. */
export function plain({ properties, children }) {
  return { properties, children: children.map(plain) };
}

/** A tree as SGF, without the properties that every root gets and without line breaks. */
export function outline(root) {
  return [...sgfPieces(root)].join('').replace(/FF\[4\]GM\[4\]CA\[UTF-8\]|\n(?=[(;)]|$)/g, '');
}
