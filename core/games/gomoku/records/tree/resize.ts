import { cellWithin, PASS } from '../../points.ts';
import type { GameNode, Properties } from './node.ts';
import { coordinatesOf, MOVE_PROPERTY, moveProperties, movesIn, vertexAt } from './vertex.ts';

/** The SGF properties, besides moves, whose values begin with a point or are two of them. */
const WITH_POINTS = /^(?:A[BWER]|CR|SQ|TR|MA|SL|L[BN]|DD|VW|T[BW]|5A)$/;
/** A larger tree is a library, which is of use only at its own size. */
const MAX_NODES = 100_000;

export function holdsPoints(name: string): boolean {
  return name === 'B' || name === 'W' || WITH_POINTS.test(name);
}

/** The tree on another board, where `h8` is still `h8`. Null if something would fall off. */
export function resized(root: GameNode, from: number, to: number): GameNode | null {
  let fits = true;

  function shifted(vertex: string): string {
    const [x, y] = coordinatesOf(vertex.toLowerCase());
    const cell = cellWithin(x, y + to - from, to);
    fits &&= cell !== null;
    return cell === null ? vertex : vertexAt(cell);
  }

  function moved(properties: Properties): Properties {
    const entries = Object.entries(properties).map(([name, values]) => {
      const points = name === 'LB' ? /^[a-z]{2}(?=:)/i : /\b[a-z]{2}\b/gi;
      return [
        name,
        holdsPoints(name) ? values.map((value) => value.replace(points, shifted)) : values,
      ];
    });
    return Object.fromEntries(entries);
  }

  /** A pass may be spelt like a point. */
  function withPass(properties: Properties): Properties {
    const pass = movesIn(properties, from).find(({ move }) => move === PASS);
    if (!pass) return moved(properties);
    const { [MOVE_PROPERTY[pass.colour]]: _, ...rest } = properties;
    return { ...moveProperties(pass.colour, PASS, to), ...moved(rest) };
  }

  const top: GameNode[] = [];
  const pending = [{ node: root, siblings: top }];
  for (const { node, siblings } of pending) {
    const children: GameNode[] = [];
    const size = node === root && { SZ: [String(to)] };
    siblings.push({ properties: { ...withPass(node.properties), ...size }, children });
    for (const child of node.children) pending.push({ node: child, siblings: children });
    if (!fits || pending.length > MAX_NODES) return null;
  }
  return top[0] ?? null;
}
