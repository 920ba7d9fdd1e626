import type { GameId } from '../../core/games/catalog.ts';

const pictures = import.meta.glob<string>('./*/picture.svg', { eager: true, import: 'default' });

export function pictureOf(id: GameId): string | undefined {
  return pictures[`./${id}/picture.svg`];
}
