/** SGF properties by name, without their escapes. Those that nothing here knows are kept too. */
export type Properties = Readonly<Record<string, readonly string[]>>;

/**
 * A node of a game tree, as in SGF. Trees are immutable, and may be too deep for recursion and too
 * large for memory: a node of a file makes its children anew whenever it is asked for them. So a
 * node is known by its `Path` and not by its identity.
 */
export interface GameNode {
  readonly properties: Properties;
  /** The first continues the line, and the others are its variations. */
  readonly children: readonly GameNode[];
}

/** Which child to take at each step from the root. */
export type Path = readonly number[];

/** The root and the nodes along `path`, as far as that exists. */
export function nodesAlong(root: GameNode, path: Path): [GameNode, ...GameNode[]] {
  const nodes: [GameNode, ...GameNode[]] = [root];
  for (const index of path) {
    const child = nodes.at(-1)?.children[index];
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** `start`, its first child, that one's first child, and so on. */
export function* mainLine<Node extends { readonly children: readonly Node[] }>(
  start: Node,
): Generator<Node> {
  for (let node: Node | undefined = start; node; node = node.children[0]) yield node;
}

/** A line without variations. */
export function chain([first = {}, ...rest]: readonly Properties[]): GameNode {
  const children = rest.reduceRight<GameNode[]>(
    (later, properties) => [{ properties, children: later }],
    [],
  );
  return { properties: first, children };
}

/** The properties with some of them replaced. One that is left without values is removed. */
export function changed(properties: Properties, changes: Properties): Properties {
  const entries = Object.entries({ ...properties, ...changes });
  return Object.fromEntries(entries.filter(([, values]) => values.length > 0));
}
