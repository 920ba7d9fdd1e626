import { readRecords } from '../../../../../core/games/gomoku/records/files/read.ts';

export function readAll(source, assumed) {
  return Array.fromAsync(readRecords(source, assumed));
}

export async function readOne(source, assumed) {
  const games = await readAll(source, assumed);
  if (games.length !== 1) throw new Error(`Expected one game, found ${games.length}.`);
  return games[0];
}
