import type { GameNode, Properties } from '../../tree/node.ts';
import type { Shortcuts } from '../shortcuts.ts';
import type { Scanner } from './scanner.ts';

export interface SgfGame {
  /** Over bytes that have been surveyed, and that end where the game or its sound part does. */
  readonly scanner: Scanner;
  readonly shortcuts: Shortcuts;
}

/** A node that stays in its file, and is read when it is looked at. */
export class SgfNode implements GameNode {
  /** Just after the node's semicolon. */
  readonly offset: number;
  private readonly game: SgfGame;
  private known: Properties | undefined;
  private end: number;

  constructor(game: SgfGame, offset: number) {
    this.game = game;
    this.offset = offset;
    this.end = offset;
  }

  get properties(): Properties {
    if (this.known) return this.known;
    const { scanner } = this.game;
    const properties: Record<string, string[]> = {};
    scanner.offset = this.offset;
    let token = scanner.next();
    while (token === 'name') {
      const name = scanner.name();
      for (token = scanner.next(); token === 'value'; token = scanner.next()) {
        properties[name] ??= [];
        properties[name].push(scanner.value());
      }
    }
    this.end = scanner.start;
    this.known = properties;
    return properties;
  }

  get children(): SgfNode[] {
    const { scanner } = this.game;
    const children: SgfNode[] = [];
    /** Where the brackets are that have opened since this node, and not closed. */
    const open: number[] = [];
    scanner.offset = this.end;
    for (let token = scanner.next(); token !== 'end'; token = scanner.next()) {
      if (token === '(') open.push(scanner.start);
      if (token === ';') children.push(new SgfNode(this.game, scanner.offset));
      if (token !== ';' && token !== ')') continue;
      const start = open.pop();
      if (start === undefined) break;
      if (token === ';') this.skipVariation(start);
    }
    return children;
  }

  /** Moves the scanner from inside the variation that opens at `start` to its end. */
  private skipVariation(start: number): void {
    const { scanner, shortcuts } = this.game;
    let depth = 0;
    const enter = (offset: number): void => {
      const end = shortcuts.endOf(offset);
      if (end) scanner.offset = end;
      else depth++;
    };
    for (enter(start); depth > 0;) {
      const token = scanner.next();
      if (token === 'end') return;
      if (token === '(') enter(scanner.start);
      if (token === ')') depth--;
    }
  }
}
