import type { Found } from '../formats/reader.ts';
import { allGames, type OpenedFile } from './open.ts';
import { searchable, wordsOf } from './players.ts';

export const MAX_GAMES = 2_000_000;

/** A game this long is kept as it was found, since finding it again would take time. */
const LONG_GAME = 2 ** 16;

/** The games of some files, as a few numbers each. A game is read again when it is wanted. */
export class Catalogue {
  /** Each file, with the number of its first game. */
  private readonly files: { readonly first: number; readonly file: OpenedFile }[] = [];
  private readonly kept = new Map<number, Found>();
  private readonly offsets: number[] = [];
  private readonly lines: number[] = [];
  /** Two for each game: Black's and White's place in `names`. */
  private readonly players: number[] = [];
  private readonly names: string[] = [];
  private readonly placesOfNames = new Map<string, number>();

  get count(): number {
    return this.offsets.length;
  }

  /** Lists a file's games, up to `MAX_GAMES` in all. Yields the share of the file that is done. */
  *add(file: OpenedFile): Generator<number> {
    const first = this.count;
    this.files.push({ first, file });
    let last: Found | undefined;
    const endLastAt = (offset: number): void => {
      if (!last) return;
      const isKept = this.count === first + 1 || offset - last.place.offset > LONG_GAME;
      if (isKept) this.kept.set(this.count - 1, last);
    };
    for (const game of allGames(file)) {
      if (this.count === MAX_GAMES) return;
      if (typeof game !== 'number') {
        endLastAt(game.place.offset);
        this.offsets.push(game.place.offset);
        this.lines.push(game.place.line);
        this.players.push(this.placeOf(game.black), this.placeOf(game.white));
        last = game;
      }
      yield (typeof game === 'number' ? game : game.place.offset) / (file.length || 1);
    }
    endLastAt(file.length);
  }

  /** The game with this number, from 0. */
  game(index: number): Found | undefined {
    const kept = this.kept.get(index);
    const [offset, line = 1] = [this.offsets[index], this.lines[index]];
    if (kept || offset === undefined) return kept;
    const { file } = this.files.findLast(({ first }) => first <= index) ?? {};
    for (const game of file?.games({ offset, line }) ?? []) {
      if (typeof game !== 'number') return game;
    }
  }

  /** The numbers of the games whose players' names hold every word of `search`. */
  find(search: string): number[] {
    const { names, players } = this;
    const hits = wordsOf(search).map((word) => names.map((name) => name.includes(word)));
    const games: number[] = [];
    for (let game = 0; game < this.count; game++) {
      const [black, white] = [players[2 * game] ?? 0, players[2 * game + 1] ?? 0];
      if (hits.every((hit) => hit[black] || hit[white])) games.push(game);
    }
    return games;
  }

  private placeOf(name = ''): number {
    const place = this.placesOfNames.get(name) ?? this.names.push(searchable(name)) - 1;
    this.placesOfNames.set(name, place);
    return place;
  }
}
